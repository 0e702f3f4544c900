const POLL_MS = 1000;

/** What each attribute makes its element do when it is clicked. */
const CLICKS: Record<string, (element: HTMLElement, event: Event) => unknown> = {
  back(_link, event) {
    if (history.length === 1) return;
    // The browser's own way back keeps what was typed.
    event.preventDefault();
    history.back();
  },
  confirm(button, event) {
    if (!confirm(button.dataset.confirm)) event.preventDefault();
  },
  async copy(button) {
    const text = document.getElementById(button.dataset.copy!)!;
    getSelection()?.selectAllChildren(text);
    // Over plain HTTP there is no clipboard to write to.
    if (isSecureContext) await navigator.clipboard.writeText(text.textContent);
    button.textContent = isSecureContext ? "Copied" : "Selected: press Ctrl+C";
  },
};

/** Says that a slow form is on its way, and keeps it from being sent twice. */
function awaitReply(form: HTMLFormElement, event: Event): void {
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
  form.querySelector("[role=status]")?.replaceChildren(form.dataset.slow!);
}

/** Keeps a job's panel current, and loads the page again when the job has ended. */
async function follow(panel: HTMLElement): Promise<void> {
  const response = await fetch(panel.dataset.job!).catch(() => undefined);
  if (response?.ok && !response.redirected) {
    const { isActive, badge, step, done, total } = (await response.json()) as {
      isActive: boolean;
      badge: { label: string; tone: string };
      step: string;
      done?: number;
      total?: number;
    };
    if (!isActive) {
      location.reload();
      return;
    }
    Object.assign(panel.querySelector(".badge")!, {
      textContent: badge.label,
      className: `badge ${badge.tone}`,
    });
    const status = panel.querySelector("[role=status]")!;
    if (status.textContent !== step) status.textContent = step;
    panel.querySelector(".amount")!.textContent = [done, total]
      .flatMap((amount) => amount?.toLocaleString("en") ?? [])
      .join(" of ");
    const bar = panel.querySelector("progress")!;
    if (total) bar.value = (done ?? 0) / total;
    else bar.removeAttribute("value");
  }
  setTimeout(() => void follow(panel), POLL_MS);
}

for (const [name, react] of Object.entries(CLICKS)) {
  for (const element of document.querySelectorAll<HTMLElement>(`[data-${name}]`))
    element.addEventListener("click", (event) => react(element, event));
}
for (const form of document.querySelectorAll<HTMLFormElement>("form[data-slow]"))
  form.addEventListener("submit", (event) => awaitReply(form, event));
// A page that the Back button restores is no longer waiting.
addEventListener("pageshow", () => document.querySelector("form[aria-busy]")?.removeAttribute("aria-busy"));
for (const panel of document.querySelectorAll<HTMLElement>("[data-job]")) void follow(panel);

const wide = matchMedia("(min-width: 60rem)");
const foldMenu = (): unknown => document.querySelector(".menu")?.toggleAttribute("open", wide.matches);
wide.addEventListener("change", foldMenu);
foldMenu();
