import { languageFor } from "../translations/translate.js";
import type { Context, Host, Task } from "./hosts/host.js";
import { hostNamed } from "./hosts/index.js";

/** How one script tag sets the widgets up on this page. */
export class ScriptTag {
  readonly host: Host;
  /** Where Scholarmatch is served, with a final slash. */
  readonly service: URL;

  constructor(private readonly script: HTMLScriptElement) {
    const { host, service } = script.dataset;
    this.host = hostNamed(host);
    this.service = new URL(service?.replace(/\/?$/, "/") ?? ".", script.src || document.baseURI);
  }

  /** Whether to place this widget without the page naming its element. */
  places(task: Task): boolean {
    return (this.script.dataset.widgets ?? this.host.defaults.widgets ?? "").includes(task);
  }

  /** What the administrator has set, on the element or the script tag. */
  chosen(name: string, task: Task, widget: Element): string | undefined {
    return (
      widget.getAttribute(name) ??
      widget.getAttribute(`data-${name}`) ??
      this.script.getAttribute(`data-${task}-${name}`) ??
      this.script.getAttribute(`data-${name}`) ??
      undefined
    );
  }

  contextOf(task: Task, widget: Element): Context {
    const { defaults } = this.host;
    const option = (name: string): string | undefined =>
      this.chosen(name, task, widget) ?? defaults[`${task}-${name}`] ?? defaults[name];
    const tag = option("lang") ?? widget.closest("[lang]")?.getAttribute("lang");
    return { task, service: this.service, option, language: languageFor(tag || navigator.language) ?? "en" };
  }
}
