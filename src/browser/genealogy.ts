// Draws a profile's genealogy as a tree, from the plain lists that the page comes with.

import { element } from "../widgets/dom.js";

/** A tree of more people than this opens with only its first generation. */
const OPEN_UP_TO = 30;
const ITEM = "[role=treeitem]";

class Tree {
  private readonly parents = new Map<HTMLElement, HTMLElement | undefined>();
  private readonly groups = new Map<HTMLElement, HTMLElement>();

  /** A tree of advisors grows upwards: each group comes before the person whom it supervised. */
  constructor(
    private readonly root: HTMLElement,
    list: Element,
    private readonly direction: "advisors" | "students",
  ) {
    this.fill(root, list);
    this.reset();
    root.addEventListener("keydown", (event) => this.press(event));
    root.addEventListener("click", (event) => this.click(event));
  }

  get canExpand(): boolean {
    return this.groups.size > 0;
  }

  expandAll(isOpen: boolean): void {
    for (const item of this.groups.keys()) this.expand(item, isOpen);
    this.makeCurrent(this.shown()[0]);
  }

  /** Keeps to those whose name holds the text, and the lines that lead to them. Says whether there are any. */
  find(text: string): boolean {
    const items = [...this.parents.keys()];
    const found = new Set(items.filter((item) => text && folded(nameOf(item)).includes(folded(text))));
    for (const item of items) {
      item.classList.toggle("match", found.has(item));
      item.parentElement!.hidden = text !== "";
    }
    for (const match of found) {
      for (let item: HTMLElement | undefined = match; item; item = this.parents.get(item))
        item.parentElement!.hidden = false;
    }
    if (text) this.expandAll(true);
    else this.reset();
    return found.size > 0;
  }

  private reset(): void {
    this.expandAll(this.parents.size <= OPEN_UP_TO);
  }

  private fill(group: HTMLElement, list: Element, parent?: HTMLElement): void {
    for (const entry of list.children) {
      const item = itemFor(entry);
      const branch = element("li", { role: "none" }, item);
      group.append(branch);
      this.parents.set(item, parent);

      const further = entry.querySelector(":scope > ul");
      if (!further) continue;
      const subgroup = element("ul", { role: "group", id: `${this.direction}-${this.groups.size}` });
      item.setAttribute("aria-owns", subgroup.id);
      const descendants = String(further.querySelectorAll("li").length);
      item.append(element("span", { className: "toggle", ariaHidden: "true" }, descendants));
      this.groups.set(item, subgroup);
      branch[this.direction === "advisors" ? "prepend" : "append"](subgroup);
      this.fill(subgroup, further, item);
    }
  }

  private expand(item: HTMLElement, isOpen: boolean): void {
    const group = this.groups.get(item);
    if (!group) return;
    item.ariaExpanded = String(isOpen);
    group.hidden = !isOpen;
  }

  private shown(within = this.root): HTMLElement[] {
    const isHidden = (item: HTMLElement): boolean => this.root.contains(item.closest("[hidden]"));
    return [...within.querySelectorAll<HTMLElement>(ITEM)].filter((item) => !isHidden(item));
  }

  /** The whole tree is one stop for the Tab key. */
  private makeCurrent(current: HTMLElement | undefined): void {
    for (const item of this.parents.keys()) item.tabIndex = item === current ? 0 : -1;
  }

  private click(event: MouseEvent): void {
    const target = event.target as HTMLElement;
    const item = target.closest<HTMLElement>(ITEM);
    if (!item) return;
    this.makeCurrent(item);
    if (!target.closest(".toggle")) return;
    event.preventDefault();
    this.expand(item, item.ariaExpanded === "false");
  }

  private press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = this.answer(event.key, event.target as HTMLElement);
    if (!next) return;
    event.preventDefault();
    this.makeCurrent(next);
    next.focus();
  }

  /** Does what a key asks, and gives the item that is to have the focus; nothing if the key is not the tree's. */
  private answer(key: string, item: HTMLElement): HTMLElement | undefined {
    const shown = this.shown();
    const at = shown.indexOf(item);
    const isOpen = item.ariaExpanded === "true";
    switch (key) {
      case "ArrowDown":
        return shown[at + 1] ?? item;
      case "ArrowUp":
        return shown[at - 1] ?? item;
      case "Home":
        return shown[0];
      case "End":
        return shown.at(-1);
      case "ArrowRight":
        this.expand(item, true);
        return (isOpen && shown.find((other) => this.parents.get(other) === item)) || item;
      case "ArrowLeft":
        this.expand(item, false);
        return (!isOpen && this.parents.get(item)) || item;
      case " ":
        this.expand(item, !isOpen);
        return item;
      default: {
        const onwards = [...shown.slice(at + 1), ...shown.slice(0, at + 1)];
        return key.length === 1
          ? onwards.find((other) => folded(nameOf(other)).startsWith(folded(key)))
          : undefined;
      }
    }
  }
}

/** The degree and year stand on the line that leads to the name. */
function itemFor(entry: Element): HTMLElement {
  const textsOf = (selector: string): string[] =>
    Array.from(entry.querySelectorAll(`:scope > ${selector}`), (part) => part.textContent.trim());
  const profile = entry.querySelector<HTMLAnchorElement>(":scope > a.who");
  const name = element("span", { className: "who", dir: "auto" }, ...textsOf(".who"));
  const item = element(
    profile ? "a" : "span",
    { className: "relative", role: "treeitem", title: textsOf("cite").join("\n") },
    ...textsOf(".award").flatMap((award) => [element("span", { className: "award" }, award), " "]),
    name,
    ...textsOf(".further").flatMap((more) => [" ", element("span", { className: "further quiet" }, more)]),
  );
  if (profile) item.setAttribute("href", profile.href);
  return item;
}

function nameOf(item: HTMLElement): string {
  return item.querySelector(".who")!.textContent;
}

function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function enhance(section: HTMLElement): void {
  const all = (selector: string): HTMLElement[] => [...section.querySelectorAll<HTMLElement>(selector)];
  const trees = (["advisors", "students"] as const).flatMap((direction) =>
    all(`.tree.${direction}`).map(
      (root) => new Tree(root, all(`#genealogy-list .${direction} > ul`)[0]!, direction),
    ),
  );

  const views = all("[data-view]");
  const show = (chosen: HTMLElement): void => {
    for (const button of views) {
      button.ariaPressed = String(button === chosen);
      all(`#genealogy-${button.dataset.view!}`)[0]!.hidden = button !== chosen;
    }
  };
  for (const button of views) button.addEventListener("click", () => show(button));
  all(".switch")[0]!.hidden = false;
  show(views[0]!);

  for (const button of all("[data-expand]")) {
    button.hidden = !trees.some((tree) => tree.canExpand);
    button.addEventListener("click", () =>
      trees.forEach((tree) => tree.expandAll(button.dataset.expand === "true")),
    );
  }

  const search = section.querySelector("input")!;
  const status = all(".found")[0]!;
  search.addEventListener("input", () => {
    const text = search.value.trim();
    const isFound = trees.map((tree) => tree.find(text)).includes(true);
    status.textContent = text && !isFound ? status.dataset.none! : "";
  });
}

document.querySelectorAll<HTMLElement>("#genealogy").forEach(enhance);
