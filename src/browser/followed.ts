import { reportFollowing } from "../widgets/followed.js";

for (const list of document.querySelectorAll<HTMLElement>("[data-followed]"))
  reportFollowing(list, list.dataset.followed!);
