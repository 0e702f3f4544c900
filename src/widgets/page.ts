// Reading the host's page, and hearing when it changes.

const GLANCE_MS = 100;
/** A picker that sets a field's value fires no event, but it takes a click or a key. */
const EVENTS = ["input", "change", "click", "keyup"];

const warned = new Set<string>();

/** Tells the site's administrator, once. */
export function warn(message: string): void {
  if (!warned.has(message)) console.warn(`Scholarmatch: ${message}`);
  warned.add(message);
}

/** An invalid selector matches nothing. */
export function elementsAt(selector: string | undefined): Element[] {
  try {
    return selector ? [...document.querySelectorAll(selector)] : [];
  } catch {
    warn(`"${selector!}" is not a valid selector.`);
    return [];
  }
}

export function elementAt(selector: string | undefined): Element | undefined {
  return elementsAt(selector)[0];
}

/** What the matching fields, meta tags, links or other elements hold, less the empty ones. */
export function valuesAt(selector: string | undefined): string[] {
  return elementsAt(selector)
    .map((found) => valueOf(found).trim())
    .filter(Boolean);
}

export function valueOf(found: Element): string {
  if (found instanceof HTMLMetaElement) return found.content;
  if (found instanceof HTMLAnchorElement) return found.href;
  if (found.matches("[type=radio], [type=checkbox]") && !found.matches(":checked")) return "";
  return found.matches("input, textarea, select") ? (found as HTMLInputElement).value : found.textContent;
}

/** Calls back soon after any edit or redrawing, at most ten times a second. Gives a way to stop. */
export function watchPage(changed: () => void): () => void {
  let timer: number | undefined;
  const notice = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      changed();
    }, GLANCE_MS);
  };
  const observer = new MutationObserver(notice);
  observer.observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["content", "href", "lang"],
  });
  for (const type of EVENTS) document.addEventListener(type, notice, true);
  return () => {
    clearTimeout(timer);
    observer.disconnect();
    for (const type of EVENTS) document.removeEventListener(type, notice, true);
  };
}
