import type { Request } from "express";
import { MESSAGES, type MessageKey } from "../../translations/messages.js";
import { languageFor, LANGUAGES, translator, type Language, type Say } from "../../translations/translate.js";

export interface Wording {
  language: Language;
  say: Say<MessageKey>;
  /** What links end in, to keep a language that the visitor chose: there is no cookie to remember it. */
  languageQuery: string;
  switcher: { language: Language; name: string; address: string; isCurrent: boolean }[];
}

/** In the language of `?lang=`, else the first of the browser's that we have, else English. */
export function wordingFor(request: Request): Wording {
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
      address: withLanguage(request, each),
      isCurrent: each === language,
    })),
  };
}

function withLanguage({ url }: Request, language: Language): string {
  const parameters = new URLSearchParams(url.split("?")[1]);
  parameters.set("lang", language);
  return `?${parameters.toString()}`;
}
