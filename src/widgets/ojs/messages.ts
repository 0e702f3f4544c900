import { translator, type Language, type Say } from "../../translations/translate.js";
import de from "./translations/de.json";
import en from "./translations/en.json";
import es from "./translations/es.json";
import fr from "./translations/fr.json";
import pt from "./translations/pt.json";

export function sayIn(language: Language): Say<keyof typeof en> {
  return translator({ en, pt, es, fr, de }, language);
}
