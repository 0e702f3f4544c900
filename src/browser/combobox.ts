// Completes each name field made by the partial "combobox". Without this script, the field is plain text.
import Combobox from "@github/combobox-nav";
import { element } from "../widgets/dom.js";

interface Option {
  id: string;
  name: string;
  detail: string;
}

const PAUSE_MS = 150;
const SHORTEST_TEXT = 2;

class NameField {
  private readonly input: HTMLInputElement;
  private readonly choice: HTMLInputElement;
  private readonly list: HTMLElement;
  private readonly status: HTMLElement;
  private readonly keys: Combobox;
  private pending = new AbortController();

  constructor(private readonly box: HTMLElement) {
    this.input = box.querySelector("input")!;
    this.choice = box.querySelector("input[type=hidden]")!;
    this.list = box.querySelector("[role=listbox]")!;
    this.status = box.querySelector("[role=status]")!;
    this.keys = new Combobox(this.input, this.list, { tabInsertsSuggestions: false });

    this.input.addEventListener("input", () => {
      this.choice.value = "";
      this.suggestSoon();
    });
    this.input.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.close();
      else if (key === "ArrowDown" && this.list.hidden) this.suggestSoon();
    });
    this.input.addEventListener("blur", () => this.close());
    // A press on the list would otherwise take the focus, and close it before the click.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
    this.list.addEventListener("combobox-commit", ({ target }) => this.choose(target as HTMLElement));
  }

  private suggestSoon(): void {
    const text = this.input.value.trim();
    if (text.length < SHORTEST_TEXT) {
      this.close();
      return;
    }
    this.pending.abort();
    this.pending = new AbortController();
    const { signal } = this.pending;
    // If completion fails, the form still takes the name as typed.
    setTimeout(() => void this.suggest(text, signal).catch(() => signal.aborted || this.close()), PAUSE_MS);
  }

  private async suggest(text: string, signal: AbortSignal): Promise<void> {
    const response = await fetch(this.box.dataset.source!, {
      method: "POST",
      body: new URLSearchParams({ text }),
      signal,
    });
    const { options, status } = (await response.json()) as { options: Option[]; status: string };
    this.close();
    this.status.textContent = status;
    if (options.length === 0) return;
    this.list.replaceChildren(...options.map((option) => this.itemFor(option)));
    this.list.hidden = false;
    this.keys.start();
  }

  private itemFor({ id, name, detail }: Option): HTMLElement {
    const item = element(
      "li",
      { id: `${this.list.id}-${id}`, role: "option" },
      element("bdi", {}, name),
      element("span", { className: "quiet" }, detail),
    );
    Object.assign(item.dataset, { id, name });
    return item;
  }

  private choose({ dataset }: HTMLElement): void {
    this.input.value = dataset.name!;
    this.choice.value = dataset.id!;
    this.close();
    this.input.form?.requestSubmit();
  }

  private close(): void {
    this.pending.abort();
    this.keys.stop();
    this.list.hidden = true;
  }
}

for (const box of document.querySelectorAll<HTMLElement>(".combobox")) new NameField(box);
