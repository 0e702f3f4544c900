import { element } from "./dom.js";
import { fieldsAt, SEARCH_FORM, SUBMISSION_FORM, type Field, type Selectors } from "./host-page.js";
import { Widget } from "./widget.js";

const PAUSE_MS = 350;
const PARTS = ["title", "abstract", "keywords"] as const;

interface Wording {
  heading: string;
  invitation: string;
  /** Of the widget's own box. */
  label: string;
  found: string;
}

/** Follows the host's form as someone types. On a page without one, it brings a box of its own. */
abstract class DraftWidget extends Widget {
  private readonly box = element("textarea", { rows: 4, dir: "auto" });
  private readonly label: HTMLLabelElement;
  private pause?: number;
  private lastDraft?: string;

  constructor(
    task: string,
    private readonly selectors: Selectors,
    private readonly wording: Wording,
  ) {
    super(task, wording.heading);
    this.label = element("label", { hidden: true }, wording.label, this.box);
    this.status.before(this.label);
    this.panel.append(element("small", {}, "Your text is used only for these suggestions and is not kept."));
  }

  connectedCallback(): void {
    // On the document, since single-page hosts make and replace their fields at any time.
    document.addEventListener("input", this.schedule, true);
    this.status.textContent = this.wording.invitation;
    this.lastDraft = undefined;
    this.schedule();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("input", this.schedule, true);
    clearTimeout(this.pause);
  }

  protected answered(shown: number, reason: string | undefined): void {
    if (shown === 0) this.lastDraft = undefined;
    this.status.textContent = reason ?? this.wording.found;
  }

  private readonly schedule = (): void => {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.update(), PAUSE_MS);
  };

  private update(): void {
    const fields = PARTS.map((part) => fieldsAt(this.getAttribute(`${part}-field`) ?? this.selectors[part]));
    this.label.hidden = fields.some((found) => found.length > 0);
    const [title, abstract, keywords = ""] = (this.label.hidden ? fields : [[], [this.box], []]).map(textOf);
    const draft = [title, abstract, keywords].join("\n");
    if (draft === this.lastDraft) return;
    this.lastDraft = draft;

    if (draft.trim()) {
      void this.ask({ title, abstract, keywords: keywords.split(/[;,]/).filter(Boolean) });
    } else {
      this.cancel();
      this.list.replaceChildren();
      this.status.textContent = this.wording.invitation;
    }
  }
}

function textOf(fields: Field[]): string {
  return fields
    .map((field) => field.value)
    .filter(Boolean)
    .join("; ");
}

export class VenuesWidget extends DraftWidget {
  constructor() {
    super("venues", SUBMISSION_FORM, {
      heading: "Suggested venues",
      invitation: "Start typing a title or an abstract to see where similar work has appeared.",
      label: "Title and abstract",
      found: "Best fit of subject first, each with similar papers published there.",
    });
  }
}

export class SupervisorsWidget extends DraftWidget {
  constructor() {
    super("supervisors", SEARCH_FORM, {
      heading: "Suggested supervisors",
      invitation: "Describe a topic to see who has supervised theses like it.",
      label: "Your topic or proposal",
      found: "Closest first, each with similar theses that they supervised.",
    });
  }
}
