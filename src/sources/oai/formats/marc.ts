import { researcherIdOf } from "../../clean/identifiers.js";
import type { XmlElement } from "../record.js";
import { childOf, childrenOf, textOf } from "../xml/elements.js";
import { dotted, fullTitle, joined, type Field } from "./field.js";

const NAMES = new Set(["100", "700", "720"]);

/** The punctuation with which cataloguers lead from one subfield to the next. */
const LEAD_ON = / ?[,/:;=]$/;

/** MARCXML and the older oai_marc. Titles, names and references are whole; other subfields stand alone, as in marc.773p. */
export function marcFields(record: XmlElement): Field[] {
  const marc = record.name === "collection" ? childOf(record, "record") : record;
  return childrenOf(marc).flatMap((field): Field | Field[] => {
    const tag = field.attributes.tag ?? field.attributes.id;
    if (!tag) return [];
    const subfields = childrenOf(field).map((subfield) => ({
      code: (subfield.attributes.code ?? subfield.attributes.label ?? "").replace("$", ""),
      value: textOf(subfield).replace(LEAD_ON, ""),
    }));
    const all = (code: string): string[] =>
      subfields.filter((each) => each.code === code).map(({ value }) => value);

    if (tag === "008")
      return { name: "marc.008", value: textOf(field).replace(/^\d{6}[a-z|](\d{4}).*/s, "$1") };
    if (tag === "245") return titleFields(all("a")[0], all("b")[0], textOf(childOf(field)));
    if (tag === "999" && field.attributes.ind1 === "C" && field.attributes.ind2 === "5") {
      return { name: "marc.999c5", value: all("a")[0] ?? joined(". ", ...["h", "t", "m", "s"].flatMap(all)) };
    }
    if (NAMES.has(tag)) {
      const role = (all("4")[0] ?? all("e")[0])?.replace(/\.$/, "");
      const authority =
        [...all("0"), ...all("1"), ...all("j")].map(researcherIdOf).find(Boolean) ?? all("0")[0];
      return { name: dotted("marc", tag, role), value: all("a")[0] ?? all("i")[0] ?? "", authority };
    }
    // Invenio gives the language in subfield 9.
    return subfields.map(({ code, value }) => ({
      name: dotted("marc", tag + code),
      value,
      language: all("9")[0],
    }));
  });
}

/** The rest of a title is a subtitle after a colon or in lower case; otherwise it is a title in another language. */
function titleFields(title = "", rest = "", asWritten: string): Field[] {
  if (asWritten.endsWith(":") || /^\p{Ll}/u.test(rest))
    return [{ name: "marc.245", value: fullTitle(title, rest) }];
  return [
    { name: "marc.245", value: title },
    { name: "marc.245b", value: rest },
  ];
}
