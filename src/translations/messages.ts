import de from "./de.json" with { type: "json" };
import en from "./en.json" with { type: "json" };
import es from "./es.json" with { type: "json" };
import fr from "./fr.json" with { type: "json" };
import pt from "./pt.json" with { type: "json" };
import { communities } from "./communities/messages.js";
import { reading } from "./reading/messages.js";
import { supervisors } from "./supervisors/messages.js";
import { venues } from "./venues/messages.js";
import type { Language } from "./translate.js";

const general = { en, pt, es, fr, de };

type Messages = typeof en.widgets &
  typeof en.pages &
  typeof venues.en &
  typeof supervisors.en &
  typeof reading.en &
  typeof communities.en;
export type MessageKey = keyof Messages;

const whole = (language: Language): Messages => ({
  ...general[language].widgets,
  ...general[language].pages,
  ...venues[language],
  ...supervisors[language],
  ...reading[language],
  ...communities[language],
});

/** The server has every message. The browser's script carries only the section `widgets`. */
export const MESSAGES = {
  en: whole("en"),
  pt: whole("pt"),
  es: whole("es"),
  fr: whole("fr"),
  de: whole("de"),
};
