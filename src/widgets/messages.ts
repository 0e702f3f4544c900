// Naming the one section lets the bundler leave the pages' text out of the script.
import { widgets as de } from "../translations/de.json";
import { widgets as en } from "../translations/en.json";
import { widgets as es } from "../translations/es.json";
import { widgets as fr } from "../translations/fr.json";
import { widgets as pt } from "../translations/pt.json";
import { translator, type Language, type Say } from "../translations/translate.js";

type Key = keyof typeof en;

export function sayIn(language: Language): Say<Key> {
  return translator<Key>({ en, pt, es, fr, de }, language);
}

export function isKey(key: string): key is Key {
  return key in en;
}
