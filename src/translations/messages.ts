import de from "./de.json" with { type: "json" };
import en from "./en.json" with { type: "json" };
import es from "./es.json" with { type: "json" };
import fr from "./fr.json" with { type: "json" };
import pt from "./pt.json" with { type: "json" };

type Sections = typeof en;
type Messages = Sections["widgets"] &
  Sections["pages"] &
  Sections["venues"] &
  Sections["supervisors"] &
  Sections["reading"] &
  Sections["communities"];

export type MessageKey = keyof Messages;

function joined({ widgets, pages, venues, supervisors, reading, communities }: Sections): Messages {
  return { ...widgets, ...pages, ...venues, ...supervisors, ...reading, ...communities };
}

/** The server has every message. The browser's script carries only the section `widgets`. */
export const MESSAGES = { en: joined(en), pt: joined(pt), es: joined(es), fr: joined(fr), de: joined(de) };
