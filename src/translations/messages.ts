import de from "./de.json" with { type: "json" };
import en from "./en.json" with { type: "json" };
import es from "./es.json" with { type: "json" };
import fr from "./fr.json" with { type: "json" };
import pt from "./pt.json" with { type: "json" };

type Messages = typeof en.widgets & typeof en.pages;
export type MessageKey = keyof Messages;

const whole = ({ widgets, pages }: typeof en): Messages => ({ ...widgets, ...pages });

/** The server has every message. The browser's script carries only the section `widgets`. */
export const MESSAGES = { en: whole(en), pt: whole(pt), es: whole(es), fr: whole(fr), de: whole(de) };
