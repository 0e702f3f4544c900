import assert from "node:assert/strict";
import { chooseFormat } from "../../../../src/sources/oai/formats/index.js";
import { pick, readXml } from "../mapping/records.js";

// Every record here is made up.
const ORCID = "0000-0002-1825-0097";
const NAMESPACES = {
  oai_dc: "http://www.openarchives.org/OAI/2.0/oai_dc/",
  qdc: "http://purl.org/dc/terms/",
  dim: "http://www.dspace.org/xmlns/dspace/dim",
  xoai: "http://www.lyncode.com/xoai",
  etdms: "http://www.ndltd.org/standards/metadata/etdms/1.0/",
  uketd: "http://naca.central.cranfield.ac.uk/ethos-oai/2.0/",
  mods: "http://www.loc.gov/mods/v3",
  mets: "http://www.loc.gov/METS/",
  marc: "http://www.loc.gov/MARC21/slim",
  jats: "http://jats.nlm.nih.gov",
  datacite: "http://datacite.org/schema/kernel-4",
  ore: "http://www.w3.org/2005/Atom",
};
const DC = `xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:t="http://purl.org/dc/terms/"`;
const THESIS = {
  type: "thesis",
  title: "Tides of clay",
  authors: ["Lee, Ann"],
  advisors: ["Roe, Bo"],
  year: 2020,
};

function gives(xml, expected) {
  assert.deepEqual(pick(readXml(xml), expected), expected);
}

describe("choosing a format", () => {
  const choose = (prefixes, platform) =>
    chooseFormat(
      prefixes.map((prefix) => ({ prefix, namespace: NAMESPACES[prefix] })),
      platform,
    )?.prefix;

  it("takes the richest, as each platform fills them in", () => {
    assert.equal(choose(Object.keys(NAMESPACES), "dspace"), "dim");
    assert.equal(choose(["oai_dc", "mods", "marc", "mets"], "dspace"), "mets");
    assert.equal(choose(["oai_dc", "mods", "marc", "mets"], "other"), "mods");
    assert.equal(choose(["marc", "oai_dc"], "ojs"), "oai_dc");
    assert.equal(choose(["marc", "oai_dc", "jats"], "ojs"), "jats");
    assert.equal(choose(["uketd", "mets", "oai_dc"], "eprints"), "oai_dc");
    assert.equal(choose(["ore"], "other"), undefined);
  });

  it("knows a format by its namespace, whatever its prefix", () => {
    const offered = [
      { prefix: "oai_dc", namespace: "" },
      { prefix: "local", namespace: NAMESPACES.mods },
    ];
    assert.equal(chooseFormat(offered, "other").prefix, "local");
  });
});

describe("reading a record", () => {
  it("in dim, with the keys that can be trusted", () => {
    const field = (element, qualifier, value, more = "") =>
      `<field mdschema="dc" element="${element}" qualifier="${qualifier}" ${more}>${value}</field>`;
    gives(
      `<dim xmlns="${NAMESPACES.dim}">${field("title", "", "Tides of clay")}${field("date", "issued", "2020-05")}
        ${field("contributor", "author", "Lee, Ann", 'authority="virtual::7"')}
        ${field("contributor", "advisor", "Roe, Bo", 'authority="k9" confidence="600"')}
        ${field("contributor", "advisor", "Wira", 'authority="k9" confidence="100"')}</dim>`,
      { ...THESIS, advisors: ["Roe, Bo", "Wira"], advisorIds: ["k9", ""], authorIds: undefined },
    );
  });

  it("in xoai, without its files", () => {
    const nest = (path, inside) =>
      path.split(".").reduceRight((xml, name) => `<element name="${name}">${xml}</element>`, inside);
    const value = (text) => `<field name="value">${text}</field>`;
    gives(
      `<metadata xmlns="${NAMESPACES.xoai}">${nest("dc.title.none", value("Tides of clay"))}
        ${nest("dc.contributor.advisor.none", `${value("Roe, Bo")}<field name="authority">k9</field>${value("Wira")}`)}
        ${nest("bundles.embargo.none", value("2099-01-01"))}</metadata>`,
      {
        title: "Tides of clay",
        advisors: ["Roe, Bo", "Wira"],
        advisorIds: ["k9", ""],
        embargoUntil: undefined,
      },
    );
  });

  it("in qdc", () => {
    gives(
      `<qualifieddc xmlns="http://dspace.org/qualifieddc/" ${DC}><dc:title>Tides of clay</dc:title>
        <t:abstract>We dig.</t:abstract><t:available>2022-01-01T00:00:00Z</t:available><t:issued>2020</t:issued>
        <dc:type>Article</dc:type><t:isPartOf>Loam</t:isPartOf>
        <dc:identifier xsi:type="t:URI">https://example.org/1</dc:identifier></qualifieddc>`,
      {
        abstract: "We dig.",
        year: 2020,
        venue: "Loam",
        url: "https://example.org/1",
        embargoUntil: undefined,
      },
    );
  });

  it("in ETD-MS", () => {
    gives(
      `<thesis xmlns="${NAMESPACES.etdms}"><title>Tides of clay</title><creator>Lee, Ann</creator><date>2020</date>
        <contributor role="Thesis advisor">Roe, Bo</contributor><contributor role="committee member">Wira</contributor>
        <contributor>Poe, Cy</contributor><degree><name>PhD</name><grantor>Example University</grantor></degree></thesis>`,
      { ...THESIS, committee: ["Wira"], degree: "PhD", institution: "Example University" },
    );
  });

  it("in uketd_dc", () => {
    gives(
      `<uketddc xmlns="${NAMESPACES.uketd}" xmlns:u="http://naca.central.cranfield.ac.uk/ethos-oai/terms/" ${DC}>
        <dc:title>Tides of clay</dc:title><dc:creator>Lee, Ann</dc:creator><t:issued>2020</t:issued>
        <u:advisor>Roe, Bo</u:advisor><u:qualificationname>PhD</u:qualificationname><u:department>Soils</u:department>
        <u:embargodate>2031-02-03</u:embargodate><t:references>Poe, C. Loams.\nMoe, D. Silts.</t:references></uketddc>`,
      {
        ...THESIS,
        department: "Soils",
        embargoUntil: "2031-02-03",
        references: ["Poe, C. Loams.", "Moe, D. Silts."],
      },
    );
  });

  it("in MODS, alone or inside METS, with or without its root", () => {
    const inside = `<m:titleInfo><m:title>Tides of clay</m:title></m:titleInfo><m:genre>Thesis</m:genre>
      <m:name><m:namePart type="given">Ann</m:namePart><m:namePart type="family">Lee</m:namePart>
        <m:nameIdentifier>${ORCID}</m:nameIdentifier><m:role><m:roleTerm type="code">aut</m:roleTerm></m:role></m:name>
      <m:name><m:role><m:roleTerm>advisor</m:roleTerm></m:role><m:namePart>Roe, Bo</m:namePart></m:name>
      <m:originInfo><m:dateIssued>2020</m:dateIssued></m:originInfo>`;
    const mods = `<m:mods xmlns:m="${NAMESPACES.mods}">${inside}</m:mods>`;
    const mets = (xml) =>
      `<mets xmlns="${NAMESPACES.mets}" xmlns:m="${NAMESPACES.mods}"><dmdSec><mdWrap><xmlData>${xml}</xmlData></mdWrap></dmdSec></mets>`;
    for (const xml of [mods, mets(mods), mets(inside)]) gives(xml, { ...THESIS, authorIds: [ORCID] });
  });

  it("in MARCXML, without the cataloguer's punctuation", () => {
    const field = (tag, subfields) =>
      `<datafield tag="${tag}">${Object.entries(subfields)
        .map(([code, text]) => `<subfield code="${code}">${text}</subfield>`)
        .join("")}</datafield>`;
    gives(
      `<record xmlns="${NAMESPACES.marc}"><controlfield tag="008">210101s2020    xx</controlfield>
        ${field(100, { a: "Lee, Ann,", e: "author." })}${field(245, { a: "Tides of clay :", b: "A trial /", c: "Ann Lee." })}
        ${field(502, { b: "PhD" })}${field(700, { a: "Roe, Bo,", 4: "ths" })}${field(700, { a: "Poe, Cy", e: "editor" })}</record>`,
      { ...THESIS, title: "Tides of clay: A trial" },
    );
  });

  it("in JATS, with references and without the journal's staff", () => {
    const contrib = (type, surname) =>
      `<contrib-group><contrib contrib-type="${type}"><name><surname>${surname}</surname></name><email>a@example.org</email></contrib></contrib-group>`;
    gives(
      `<article xmlns="${NAMESPACES.jats}"><front><journal-meta><journal-title>Loam</journal-title>${contrib("author", "Admin")}</journal-meta>
        <article-meta><title-group><article-title>CO<sub>2</sub> in clay<xref>1</xref></article-title></title-group>
        ${contrib("author", "Wira")}${contrib("editor", "Poe")}
        <abstract><title>Abstract</title><sec><title>Aim</title><p>We dig.</p></sec></abstract></article-meta></front>
        <back><ref-list><ref><label>1</label><mixed-citation>Poe, C. <source>Loams</source>.</mixed-citation></ref></ref-list></back></article>`,
      {
        title: "CO2 in clay",
        authors: ["Wira"],
        abstract: "Aim: We dig.",
        venue: "Loam",
        references: ["Poe, C. Loams."],
      },
    );
  });

  it("in DataCite, bare or wrapped", () => {
    const resource = `<resource xmlns="${NAMESPACES.datacite}"><identifier identifierType="DOI">10.5555/a</identifier>
      <titles><title>Tides of clay</title></titles><publicationYear>2020</publicationYear>
      <creators><creator><creatorName>Lee, Ann</creatorName></creator></creators>
      <contributors><contributor contributorType="Supervisor"><contributorName>Roe, Bo</contributorName></contributor>
        <contributor contributorType="Sponsor"><contributorName>Poe, Cy</contributorName></contributor></contributors>
      <resourceType resourceTypeGeneral="Dissertation"/><dates><date dateType="Available">2021-03-04</date></dates>
      <rightsList><rights rightsURI="info:eu-repo/semantics/embargoedAccess"/></rightsList>
      <relatedIdentifiers><relatedIdentifier relationType="Cites">10.5555/b</relatedIdentifier></relatedIdentifiers></resource>`;
    const wrapped = `<oai_datacite xmlns="http://schema.datacite.org/oai/oai-1.1/"><payload>${resource}</payload></oai_datacite>`;
    const expected = { ...THESIS, doi: "10.5555/a", references: ["10.5555/b"], embargoUntil: "2021-03-04" };
    for (const xml of [resource, wrapped]) gives(xml, expected);
  });

  it("in OpenAIRE", () => {
    gives(
      `<resource xmlns="http://namespace.openaire.eu/schema/oaire/" xmlns:d="${NAMESPACES.datacite}" ${DC}>
        <d:titles><d:title>Tides of clay</d:title></d:titles><d:dates><d:date dateType="Issued">2020</d:date></d:dates>
        <dc:description>We dig pits in clay.</dc:description><citationTitle>Loam</citationTitle>
        <resourceType uri="http://purl.org/coar/resource_type/c_6501">artigo</resourceType>
        <d:rights rightsURI="http://purl.org/coar/access_right/c_abf2"/></resource>`,
      { type: "article", year: 2020, abstract: "We dig pits in clay.", venue: "Loam", access: "open" },
    );
  });

  it("in arXiv's format", () => {
    gives(
      `<arXiv xmlns="http://arxiv.org/OAI/arXiv/"><id>0000.00001</id><created>2020-01-02</created><title>Tides of clay</title>
        <authors><author><keyname>Lee</keyname><forenames>Ann</forenames></author></authors>
        <journal-ref>J. Imag. Soils 12 (2021) 3-9</journal-ref></arXiv>`,
      { authors: ["Lee, Ann"], year: 2020, venue: "J. Imag. Soils", url: "https://arxiv.org/abs/0000.00001" },
    );
  });

  it("gives nothing without a title", () => {
    assert.equal(readXml(`<dim xmlns="${NAMESPACES.dim}"/>`), undefined);
    assert.equal(readXml(`<mets xmlns="${NAMESPACES.mets}"/>`), undefined);
  });
});
