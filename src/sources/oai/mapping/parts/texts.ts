import { groupBy, keyedBy } from "../../../../common/collections.js";
import type { Translation } from "../../../../corpus/work.js";
import { isDetectable, plausibleLanguages } from "../../../../text/detect-language.js";
import { languageOfTag } from "../../../../text/language-tags.js";
import { cleanAbstract } from "../../../clean/abstract.js";
import { fold } from "../../../clean/text.js";
import type { Field } from "../../formats/field.js";
import type { Platform } from "../../record.js";
import { valuesOf, type MappedFields } from "../mapping.js";
import { abstractsAmong } from "./descriptions.js";

const LANGUAGE_PREFIX = /^\[([a-z]{2})\] /;
const GLUED_PARAGRAPHS = /(?<=(?:\p{Ll}{2}|[\d)%])[.?!])(?=[¿¡]|\p{Lu}(?:\p{Ll}| \p{Ll}))/gu;

/** More titles, or languages of abstract, than this are not translations. */
const MAX_VERSIONS = 30;

/** A record's text, the original first, then one version for each further title or language of abstract. */
export function textsOf(mapped: MappedFields, platform: Platform): Translation[] {
  const titles = withoutRepeats([...mapped("title"), ...mapped("translatedTitle")].map(tagged)).slice(
    0,
    MAX_VERSIONS,
  );
  if (titles.length === 0) return [];
  const abstracts = abstractsOf(mapped, titles[0]!.value, platform);
  const versions: Translation[] = [];
  for (const [at, title] of titles.entries()) {
    const match = indexOfPartner(title, abstracts, at === 0);
    const [abstract] = match < 0 ? [] : abstracts.splice(match, 1);
    versions.push({
      language: title.language ?? abstract?.language,
      title: title.value,
      abstract: abstract?.value,
    });
  }
  versions.push(...abstracts.map(({ language, value }) => ({ language, abstract: value })));
  addKeywords(versions, mapped("keywords").map(tagged), platform);

  // Where every value has the same tag, that is the site's default rather than the work's language.
  if (versions.every((version) => version.language === versions[0]!.language)) {
    versions[0]!.language = languageOfTag(mapped("language")[0]?.value) ?? versions[0]!.language;
  }
  return versions;
}

/** One abstract for each language. Its several values become paragraphs, which is how notices are told from it. */
function abstractsOf(mapped: MappedFields, title: string, platform: Platform): Field[] {
  const labelled = cleanAbstracts(mapped("abstract"), title);
  const abstracts = withoutRepeats(
    labelled.length > 0 ? labelled : abstractsAmong(cleanAbstracts(mapped("description"), title)),
  );
  const joined = abstracts.length > 1 ? joinedByLanguage(abstracts) : abstracts;
  if (platform !== "ojs") return joined;
  return joined.map((field) => ({ ...field, value: field.value.replace(GLUED_PARAGRAPHS, " ") }));
}

function cleanAbstracts(fields: Field[], title: string): Field[] {
  const abstracts: Field[] = [];
  for (const field of fields) {
    const { name, value, language } = tagged(field);
    const abstract = cleanAbstract(value, title);
    if (abstract) abstracts.push({ name, value: abstract, language });
  }
  return abstracts;
}

function joinedByLanguage(abstracts: Field[]): Field[] {
  const languageOf = ({ language = "", value }: Field): string =>
    `${language} ${likeliestLanguage(value, language)}`;
  return groupBy(abstracts, languageOf)
    .slice(0, MAX_VERSIONS)
    .map((paragraphs) => ({ ...paragraphs[0]!, value: valuesOf(paragraphs).join("\n\n") }));
}

/** The abstract in a title's language, by what both say, else by their tags. The original takes one in any case. */
function indexOfPartner(title: Field, abstracts: Field[], isOriginal: boolean): number {
  if (abstracts.length === 0) return -1;
  if (isOriginal && abstracts.length === 1) return 0;
  const plausible = plausibleLanguages(title.value);
  const fits = abstracts.map(({ value, language }) => {
    const sameWords = plausible.includes(likeliestLanguage(value, language));
    return (sameWords ? 2 : 0) + (language && language === title.language ? 1 : 0);
  });
  const best = Math.max(...fits);
  return best > 0 || isOriginal ? fits.indexOf(best) : -1;
}

function likeliestLanguage(text: string, tag = ""): string {
  if (tag && !isDetectable(tag)) return tag;
  const plausible = plausibleLanguages(text);
  return plausible.includes(tag) ? tag : (plausible[0] ?? tag);
}

function addKeywords(versions: Translation[], subjects: Field[], platform: Platform): void {
  // Today's OJS sends each keyword by itself, semicolons and all; old versions send one list for each language.
  const areLists =
    platform !== "ojs" || keyedBy(subjects, ({ language = "" }) => language).size === subjects.length;
  for (const { language, value } of subjects) {
    if (/^(?:https?|info):/.test(value)) continue;
    const version = versions.find((each) => language && each.language === language) ?? versions[0]!;
    version.keywords ??= [];
    for (const keyword of areLists && value.includes(";") ? value.split(";") : [value])
      version.keywords.push(keyword);
  }
}

/** Normalises the tag, which some feeds write into the text, as in "[pt] Título". */
function tagged({ name, value, language }: Field): Field {
  const written = languageOfTag(LANGUAGE_PREFIX.exec(value)?.[1]);
  if (written) return { name, value: value.replace(LANGUAGE_PREFIX, ""), language: written };
  return { name, value, language: languageOfTag(language) };
}

function withoutRepeats(fields: Field[]): Field[] {
  if (fields.length < 2) return fields;
  return Array.from(keyedBy(fields, (field) => fold(field.value)).values(), ([first]) => first!);
}
