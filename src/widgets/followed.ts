/** Tells the service whenever a link in the list is followed, and not which one or by whom. */
export function reportFollowing(list: HTMLElement, address: string | URL): void {
  const report = ({ target, button }: MouseEvent): void => {
    if (button > 1 || !(target as Element).closest("a[href]")) return;
    fetch(address, {
      method: "POST",
      keepalive: true,
      credentials: "omit",
      referrerPolicy: "no-referrer",
    }).catch(() => undefined);
  };
  list.addEventListener("click", report);
  list.addEventListener("auxclick", report);
}
