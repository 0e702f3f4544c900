import type { Request } from "express";
import { oncePer } from "../../common/collections.js";
import { languageOfTag } from "../../text/language-tags.js";
import { MESSAGES, type MessageKey } from "../../translations/messages.js";
import { languageFor, LANGUAGES, translator, type Language, type Say } from "../../translations/translate.js";
import { withParameter } from "../fields.js";

export interface Wording {
  language: Language;
  say: Say<MessageKey>;
  /** What links end in, to keep a language that the visitor chose: there is no cookie to remember it. */
  languageQuery: string;
  switcher: { language: Language; name: string; address: string; isCurrent: boolean }[];
}

/** In the language of `?lang=`, else the first of the browser's that we have, else English. */
export const wordingFor = oncePer((request: Request): Wording => {
  const { lang } = request.query;
  const chosen = typeof lang === "string" ? languageFor(lang) : undefined;
  const language = chosen ?? request.acceptsLanguages().map(languageFor).find(Boolean) ?? "en";
  return {
    language,
    say: translator(MESSAGES, language),
    languageQuery: chosen ? `?lang=${chosen}` : "",
    switcher: LANGUAGES.map((each) => ({
      language: each,
      name: MESSAGES[each]["language.name"],
      address: withParameter(request, "lang", each),
      isCurrent: each === language,
    })),
  };
});

const namesIn = new Map(LANGUAGES.map((each) => [each, new Intl.DisplayNames(each, { type: "language" })]));

/** What is not a language's code is given as it was written. */
export function languageName(code: string, { language }: Wording): string {
  return languageOfTag(code) === code ? namesIn.get(language)!.of(code)! : code;
}
