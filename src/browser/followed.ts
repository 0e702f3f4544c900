/** Tells the server that a suggestion was followed, and not which one. */
function report({ target, currentTarget, button }: MouseEvent): void {
  if (button > 1 || !(target as Element).closest("a[href]")) return;
  const url = (currentTarget as HTMLElement).dataset.followed!;
  fetch(url, { method: "POST", keepalive: true, credentials: "omit", referrerPolicy: "no-referrer" }).catch(
    () => undefined,
  );
}

for (const list of document.querySelectorAll<HTMLElement>("[data-followed]")) {
  list.addEventListener("click", report);
  list.addEventListener("auxclick", report);
}
