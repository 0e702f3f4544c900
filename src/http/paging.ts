import type { Request } from "express";
import { fieldText, withParameter } from "./fields.js";

interface Page<T> {
  items: T[];
  total: number;
  number: number;
  pages: number;
  previous?: string;
  next?: string;
}

/** The part of a list that `?page=` asks for. The partial "pager" shows its links, which keep the other parameters. */
export function pageOf<T>(request: Request, all: readonly T[], size = 50): Page<T> {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const number = Math.min(pages, Math.max(1, Number.parseInt(fieldText(request.query.page)) || 1));
  const linkTo = (page: number): string | undefined => {
    if (page < 1 || page > pages) return undefined;
    return withParameter(request, "page", String(page));
  };
  const items = all.slice((number - 1) * size, number * size);
  return { items, total: all.length, number, pages, previous: linkTo(number - 1), next: linkTo(number + 1) };
}
