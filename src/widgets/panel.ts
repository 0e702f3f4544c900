import { element } from "./dom.js";
import type { Context, View } from "./hosts/host.js";
import { sayIn } from "./messages.js";
import styles from "./widget.css";

/** The inside of a widget: a heading, a line that screen readers announce, and what was found. */
export class Panel {
  readonly heading = element("h2");
  readonly section = element("section", { hidden: true, tabIndex: -1 });
  private readonly status = element("p", { role: "status" });
  private readonly content = element("div");

  constructor(private readonly root: ShadowRoot) {
    // Unlike a style element, this passes a strict content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    this.section.append(this.heading, this.status, this.content);
    root.append(this.section);
  }

  /** With nothing to say, it takes no room. */
  show({ heading, status, spoken = "", content }: View, { task, language, option }: Context): void {
    const { section } = this;
    section.hidden = !status && content.length === 0;
    section.lang = language;
    section.ariaLabel = this.heading.textContent = heading ?? sayIn(language)(`${task}.heading`);
    this.heading.ariaLevel = option("heading-level") ?? null;
    this.fill(this.status, [status, element("span", { className: "spoken" }, ` ${spoken}`)]);
    this.fill(this.content, content);
  }

  /** What has not changed is not announced again, and whoever had tabbed to a link keeps their place. */
  private fill(part: Element, children: (Node | string)[]): void {
    const next = part.cloneNode() as Element;
    next.append(...children);
    if (next.isEqualNode(part)) return;
    if (part.contains(this.root.activeElement)) this.section.focus({ preventScroll: true });
    part.replaceChildren(...next.childNodes);
  }
}
