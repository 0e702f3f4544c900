import { remembering } from "../../../common/remembering.js";
import type { OfferedFormat, Platform, XmlElement } from "../record.js";
import { childOf, childrenOf, descendantsOf } from "../xml/elements.js";
import { arxivFields } from "./arxiv.js";
import { dataciteFields } from "./datacite.js";
import { dimFields } from "./dim.js";
import { dublinCoreFields } from "./dublin-core.js";
import type { Field } from "./field.js";
import { jatsFields } from "./jats.js";
import { marcFields } from "./marc.js";
import { modsFields } from "./mods.js";
import { rfc1807Fields } from "./rfc1807.js";
import { xoaiFields } from "./xoai.js";

/** The one format that the protocol has every repository offer, and the one prefix that it fixes. */
export const DUBLIN_CORE = "oai_dc";

interface Format {
  /** Prefixes vary from site to site, and namespaces only in their version. */
  namespace: RegExp;
  fieldsOf: (record: XmlElement) => Field[];
}

/** Richest first. */
const FORMATS = {
  dim: { namespace: /dspace\.org\/xmlns\/dspace\/dim/, fieldsOf: dimFields },
  xoai: { namespace: /lyncode\.com\/xoai/, fieldsOf: xoaiFields },
  jats: { namespace: /(?:jats|dtd)\.nlm\.nih\.gov/, fieldsOf: jatsFields },
  mods: { namespace: /loc\.gov\/mods/, fieldsOf: modsFields },
  etdms: { namespace: /ndltd\.org\/standards\/metadata\/etdms/, fieldsOf: dublinCoreFields },
  uketd: { namespace: /naca\.central\.cranfield\.ac\.uk\/ethos-oai/, fieldsOf: dublinCoreFields },
  datacite: {
    namespace: /datacite\.org\/(?:schema|oai)|openaire\.eu\/schema\/oaire/,
    fieldsOf: dataciteFields,
  },
  marcxml: { namespace: /loc\.gov\/(?:MARC21\/slim|standards\/marcxml)/, fieldsOf: marcFields },
  mets: { namespace: /loc\.gov\/METS/, fieldsOf: metsFields },
  arxiv: { namespace: /arxiv\.org\/OAI\/arXiv\/?$/, fieldsOf: arxivFields },
  qdc: { namespace: /purl\.org\/dc\/terms|qualifieddc|xmlschemas\/qdc/, fieldsOf: dublinCoreFields },
  dc: { namespace: /openarchives\.org\/OAI\/2\.0\/oai_dc/, fieldsOf: dublinCoreFields },
  oaiMarc: { namespace: /openarchives\.org\/OAI\/1\.1\/oai_marc/, fieldsOf: marcFields },
  rfc1807: { namespace: /rfc1807/, fieldsOf: rfc1807Fields },
} satisfies Record<string, Format>;

type FormatName = keyof typeof FORMATS;

/** What a platform's own crosswalks make of a format matters more than what the format could hold. */
const PREFERRED: Record<Platform, FormatName[]> = {
  // Its MODS and MARC lose advisors altogether.
  dspace: ["dim", "xoai", "mets", "uketd", "etdms", "qdc", "dc"],
  // Its MARC has one language only.
  ojs: ["jats", "dc"],
  // Its uketd_dc is empty for anything but a thesis.
  eprints: ["dc"],
  other: [],
};

/** The richest of the formats on offer that can be read. */
export function chooseFormat(offered: OfferedFormat[], platform: Platform): OfferedFormat | undefined {
  const order = [...PREFERRED[platform].map((name) => FORMATS[name]), ...Object.values(FORMATS)];
  const plain = offered.find(({ prefix }) => prefix === DUBLIN_CORE);
  for (const format of order) {
    if (format === FORMATS.dc && plain) return plain;
    const found = offered.find(({ namespace }) => format.namespace.test(namespace));
    if (found) return found;
  }
  return undefined;
}

/** The prefixes of the formats on offer that can be read. */
export function readablePrefixes(offered: OfferedFormat[]): string[] {
  return offered.filter((format) => chooseFormat([format], "other")).map(({ prefix }) => prefix);
}

/** The format in which EPrints, which is harvested as oai_dc, keeps the advisors and degree of a thesis. */
export function thesisFormat(offered: OfferedFormat[]): OfferedFormat | undefined {
  return offered.find(({ namespace }) => FORMATS.uketd.namespace.test(namespace));
}

/** A record in an unknown namespace is read as Dublin Core, of which most home-made formats are a dialect. */
const formatOf = remembering(
  (name): Format => Object.values(FORMATS).find(({ namespace }) => namespace.test(name)) ?? FORMATS.dc,
);

export function fieldsOf(metadata: XmlElement): Field[] {
  return formatOf(metadata.namespace).fieldsOf(metadata);
}

/** METS wraps a record in another format. EPrints leaves out the root element of its MODS. */
function metsFields(mets: XmlElement): Field[] {
  const [wrapper] = childrenOf(mets, "dmdSec").flatMap((section) => descendantsOf(section, "xmlData"));
  const first = childOf(wrapper);
  if (!wrapper || !first) return [];
  return fieldsOf(childrenOf(wrapper).length === 1 ? first : { ...wrapper, namespace: first.namespace });
}
