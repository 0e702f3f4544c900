import { metaTag } from "./host-page.js";
import { Widget } from "./widget.js";

/** Works like the one that `work` names, or like the page's own item. With none to show, it takes no room. */
export class RelatedWidget extends Widget {
  static observedAttributes = ["work"];

  constructor() {
    super("related", "Related works");
    this.panel.hidden = true;
  }

  connectedCallback(): void {
    const work = this.getAttribute("work");
    void this.ask(
      work
        ? { work }
        : {
            work:
              metaTag("citation_abstract_html_url", "citation_doi") ?? location.origin + location.pathname,
            title: metaTag("citation_title", "DC.title"),
            abstract: metaTag("citation_abstract", "DCTERMS.abstract", "DC.description", "description"),
          },
    );
  }

  attributeChangedCallback(): void {
    if (this.isConnected) this.connectedCallback();
  }

  protected answered(shown: number): void {
    this.panel.hidden = shown === 0;
  }
}
