// TinyMCE edits inside an iframe: its textarea goes stale, and no event reaches the page.
import type { Query } from "../../../answers/types.js";
import { elementsAt, watchPage } from "../../page.js";
import { draftField } from "../common.js";
import type { Context } from "../host.js";

const EDITS = "init input keyup change SetContent";

/** What TinyMCE 4, 5 and 7 have in common. */
interface Editor {
  id: string;
  initialized?: boolean;
  getContent(options: { format: "text" }): string;
  on(events: string, listener: () => void): void;
  off(events: string, listener: () => void): void;
}

function editors(): Editor[] {
  return (window as { tinymce?: { get(): Editor[] } }).tinymce?.get() ?? [];
}

/** A field comes once for each language. The first that is filled counts, and the keywords of all. */
export function readWizard(context: Context): Query | undefined {
  if (!draftField(context)) return undefined;
  const texts = (option: string): string[] =>
    elementsAt(context.option(option))
      .map((field) => textOf(field).trim())
      .filter(Boolean);
  return {
    title: texts("title-field")[0],
    abstract: texts("abstract-field")[0],
    keywords: texts("keywords-field"),
  };
}

function textOf(field: Element): string {
  const editor = editors().find(({ id }) => id === field.id);
  if (editor) return editor.initialized ? editor.getContent({ format: "text" }) : "";
  if (field.matches("input, textarea")) return (field as HTMLInputElement).value;
  // A keyword holds the button that removes it.
  const copy = field.cloneNode(true) as Element;
  copy.querySelector("button")?.remove();
  return copy.textContent;
}

/** Editors come and go with the wizard's steps, and each changes the page as it comes. */
export function watchEditors(changed: () => void): () => void {
  const heard = new Set<Editor>();
  const listen = (): void => {
    for (const editor of editors()) {
      if (!heard.has(editor)) editor.on(EDITS, changed);
      heard.add(editor);
    }
  };
  const stop = watchPage(listen);
  listen();
  return () => {
    stop();
    for (const editor of heard) editor.off(EDITS, changed);
  };
}
