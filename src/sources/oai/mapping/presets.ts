import type { Platform } from "../record.js";
import type { Preset } from "./targets.js";

const names = (...lines: string[]): string[] => lines.join(" ").split(" ");

/** oai_dc, qdc, ETD-MS, uketd_dc, dim, xoai and DSpace's CSV export, with the local fields in wide use. */
const DUBLIN_CORE: Preset = {
  // First, so that these win over the wildcards below.
  ignore: names(
    "dc.subject.ddc dc.subject.lcc dc.subject.udc dc.subject.classification dc.subject.wos dc.subject.ods",
    "dc.subject.sdg dc.type.version *embargo*reason* *embargo*start*",
  ),
  title: names("dc.title dcterms.title"),
  translatedTitle: names(
    "dc.title.translated dc.title.alternative dcterms.alternative dc.alternative dc.title.other",
  ),
  abstract: names(
    "dc.description.abstract dcterms.abstract dc.abstract dc.description.resumo dc.description.resumen",
    "dc.description.abstract* dc.description.summary dc.description.translatedabstract",
  ),
  description: names("dc.description dcterms.description dc.description.note"),
  keywords: names("dc.subject dcterms.subject dc.subject.* *.keyword *.keywords"),
  authors: names("dc.contributor.author dc.creator dcterms.creator dc.creator.author"),
  advisors: names(
    "dc.contributor.advisor dc.contributor.advisor1 dc.contributor.advisor2 dc.contributor.supervisor",
    "dc.contributor.thesisadvisor dc.contributor.committeechair dc.contributor.orientador",
    "dc.description.advisor uketdterms.advisor *.advisor *.supervisor dc.contributor.advisor-co1",
    "dc.contributor.advisor-co2 dc.contributor.advisor-co dc.contributor.advisorco dc.contributor.coadvisor",
    "dc.contributor.co-advisor dc.contributor.cosupervisor dc.contributor.co-supervisor",
    "dc.contributor.committeecochair dc.contributor.coorientador",
  ),
  // Films have directors too, and conferences have chairs.
  thesisAdvisors: names(
    "dc.contributor.director dc.contributor.chair dc.contributor.co-chair dc.contributor.tutor",
    "dc.contributor.promotor dc.contributor.asesor",
  ),
  committee: names(
    "dc.contributor.committeemember dc.contributor.committee dc.contributor.referee dc.contributor.referee1",
    "dc.contributor.referee2 dc.contributor.referee3 dc.contributor.referee4 dc.contributor.referee5",
    "dc.contributor.examiner dc.contributor.opponent dc.contributor.secondreader *.committeemember *.juror",
  ),
  date: names(
    "dc.date.issued dcterms.issued dc.issued dc.date dcterms.date dc.date.published dc.date.created",
    "dcterms.created dcterms.dateaccepted dc.date.submitted dc.date.copyright *.publicationdate",
  ),
  type: names("dc.type dcterms.type dc.type.* dc.genre"),
  language: names("dc.language.iso dc.language dcterms.language"),
  identifier: names(
    "dc.identifier.uri dc.identifier dcterms.identifier dcterms.isreferencedby dc.identifier.doi",
    "dc.identifier.handle *.issn *.eissn",
  ),
  venue: names(
    "*.journal *.journaltitle *.journalname journal.title *.journal.title *.journal.name",
    "*.conference *.conferencename *.conferencetitle *.conference.name *.conference.title *.event.title",
    "*.conferencepublication oaire.citation.title oaire.citationtitle dc.relation.ispartof dc.source.title",
    "*.bibliographiccitation.title dc.citation.title *.booktitle",
  ),
  citation: names("dc.identifier.citation dcterms.bibliographiccitation dc.identifier.bibliographiccitation"),
  related: names(
    "dcterms.ispartof dc.relation.ispartofseries dc.relation dcterms.relation dc.source dcterms.source",
  ),
  publisher: names("dc.publisher dcterms.publisher"),
  references: names("dc.relation.references dcterms.references dc.source.bibliographiccitation"),
  degree: names(
    "thesis.degree.name uketdterms.qualificationname dc.type.qualificationname *.degree.name",
    "dc.description.degree thesis.degree.level uketdterms.qualificationlevel dc.type.qualificationlevel",
  ),
  department: names(
    "thesis.degree.department dc.contributor.department dc.description.department dc.publisher.department",
    "*.department dc.publisher.program thesis.degree.discipline thesis.degree.program *.degree.discipline",
  ),
  institution: names(
    "thesis.degree.grantor uketdterms.institution dc.publisher.institution *.degree.grantor",
  ),
  access: names(
    "dc.rights dcterms.rights dcterms.accessrights dc.rights.access* *.accessrights *.accesslevel",
    "others.access-status",
  ),
  embargo: names("*embargo*"),
  available: names("dc.date.available dcterms.available"),
};

/** MODS, alone or inside METS. */
const MODS: Preset = {
  title: names("mods.title"),
  translatedTitle: names("mods.title.translated mods.title.alternative"),
  abstract: names("mods.abstract"),
  description: names("mods.note.thesis"),
  keywords: names("mods.subject.topic"),
  authors: names("mods.name.aut mods.name.author mods.name.cre mods.name.creator mods.name.dis mods.name"),
  advisors: names(
    "mods.name.ths mods.name.dgs mods.name.*advisor mods.name.advisor1 mods.name.advisor2 mods.name.*supervisor",
    "mods.name.advisor-co1 mods.name.advisor-co2 mods.name.*professordirecting*",
  ),
  committee: names("mods.name.committeemember mods.name.dgc mods.name.opn mods.name.referee*"),
  date: names("mods.dateissued mods.datecreated mods.copyrightdate mods.host.date"),
  type: names("mods.genre mods.genre.outputtype mods.genre.publicationtype*"),
  language: names("mods.language"),
  identifier: names(
    "mods.identifier.uri mods.identifier mods.identifier.* mods.url mods.host.issn mods.host.eissn",
  ),
  venue: names("mods.host.title mods.conference"),
  publisher: names("mods.publisher"),
  references: names("mods.references.title"),
  degree: names("mods.degree.name mods.degree.level"),
  department: names(
    "mods.corporate.department mods.corporate.degreegrantingdepartment mods.degree.discipline",
  ),
  institution: names("mods.degree.grantor mods.corporate.dgg mods.corporate.degreegrant*"),
  access: names("mods.accesscondition"),
  available: names("mods.dateavailable"),
};

/** MARCXML and oai_marc. A name's field ends in its role, if it has one. */
const MARC: Preset = {
  title: names("marc.245"),
  translatedTitle: names("marc.242a marc.245b marc.246a"),
  abstract: names("marc.520a"),
  description: names("marc.502a"),
  keywords: names("marc.653a marc.650a"),
  authors: names("marc.100 marc.100.* marc.700 marc.720 marc.7*.aut marc.7*.author"),
  advisors: names("marc.7*.ths marc.7*.dgs marc.7*advisor marc.7*supervisor marc.7*.dir marc.7*.orient*"),
  committee: names("marc.7*.referee marc.7*.opn marc.7*.dgc marc.7*committeemember"),
  date: names("marc.260c marc.264c marc.502d marc.046k marc.773y marc.269c marc.008"),
  type: names("marc.655a marc.980a marc.980b"),
  language: names("marc.041a marc.546a"),
  identifier: names("marc.856u marc.024a marc.022a marc.773x"),
  venue: names("marc.773p marc.773t marc.711a marc.786n"),
  publisher: names("marc.260b marc.264b"),
  references: names("marc.999c5"),
  degree: names("marc.502b"),
  department: names("marc.710b"),
  institution: names("marc.502c"),
  access: names("marc.506a marc.542l"),
  embargo: names("marc.506g marc.942a"),
};

const JATS: Preset = {
  title: names("jats.article-title"),
  translatedTitle: names("jats.trans-title"),
  abstract: names("jats.abstract jats.trans-abstract"),
  keywords: names("jats.kwd"),
  authors: names("jats.contrib.author jats.contrib"),
  date: names("jats.pub-date"),
  type: names("jats.type"),
  language: names("jats.language"),
  identifier: names("jats.self-uri jats.article-id.doi jats.issn"),
  venue: names("jats.journal-title"),
  references: names("jats.ref"),
};

/** DataCite and OpenAIRE. */
const DATACITE: Preset = {
  title: names("datacite.title"),
  translatedTitle: names(
    "datacite.title.translatedtitle datacite.title.alternativetitle datacite.title.other",
  ),
  abstract: names("datacite.description.abstract"),
  description: names("datacite.description"),
  keywords: names("datacite.subject"),
  authors: names("datacite.creator"),
  advisors: names("datacite.contributor.supervisor"),
  date: names("datacite.publicationyear datacite.date.issued datacite.date.accepted"),
  type: names("datacite.resourcetype"),
  language: names("datacite.language"),
  identifier: names("datacite.identifier datacite.alternateidentifier"),
  venue: names("datacite.citationtitle datacite.relateditem.ispublishedin"),
  citation: names("datacite.description.seriesinformation"),
  related: names("datacite.relatedidentifier.ispartof datacite.relatedidentifier.ispublishedin"),
  publisher: names("datacite.publisher"),
  references: names("datacite.relatedidentifier.references datacite.relatedidentifier.cites"),
  access: names("datacite.rights"),
  available: names("datacite.date.available"),
};

const ARXIV: Preset = {
  title: names("arxiv.title"),
  abstract: names("arxiv.abstract"),
  authors: names("arxiv.author"),
  date: names("arxiv.created"),
  identifier: names("arxiv.url arxiv.doi"),
  citation: names("arxiv.journal-ref"),
};

const RFC_1807: Preset = {
  title: names("rfc1807.title"),
  abstract: names("rfc1807.abstract"),
  keywords: names("rfc1807.keyword"),
  authors: names("rfc1807.author"),
  date: names("rfc1807.date"),
  type: names("rfc1807.type"),
  language: names("rfc1807.language"),
  identifier: names("rfc1807.id rfc1807.handle"),
};

const PLATFORMS: Partial<Record<Platform, Preset>> = {
  // A relation is a galley, and MARC's 260 holds the day on which the issue was put online.
  ojs: { abstract: names("dc.description"), date: names("marc.008"), ignore: names("dc.relation") },
};

/** The presets that hold on a platform, strongest first. No two formats share a field name. */
export function presetsFor(platform: Platform): Preset[] {
  return [PLATFORMS[platform] ?? {}, DUBLIN_CORE, MODS, MARC, JATS, DATACITE, ARXIV, RFC_1807];
}
