import type { Request, Response } from "express";
import onHeaders from "on-headers";
import { isHtml } from "./append-html.js";

/**
 * Keeps a host's conditional requests right. A page with the script gets the host's ETag plus `mark`, and the host
 * sees only marked tags, without the mark. So a copy cached without the script is never called fresh.
 */
export function markValidators(request: Request, response: Response, mark: string): void {
  const suffix = `-${mark}"`;
  const { "if-none-match": tags, "if-modified-since": date } = request.headers;
  const marked = tags?.split(/, */).filter((tag) => tag.endsWith(suffix)) ?? [];
  const unmarked = marked.map((tag) => `${tag.slice(0, -suffix.length)}"`).join(", ") || undefined;
  let wasPage = false;

  // Only when the host reads these headers is it known whether it is answering with a page.
  const dependOnType = (name: string, given: string | undefined, forPage: string | undefined): void => {
    if (given === undefined) return;
    Object.defineProperty(request.headers, name, {
      get() {
        wasPage ||= isHtml(response);
        return wasPage ? forPage : given;
      },
      set: (value: unknown) => void Object.defineProperty(request.headers, name, { value, writable: true }),
    });
  };
  dependOnType("if-none-match", tags, unmarked);
  dependOnType("if-modified-since", date, unmarked && date);

  onHeaders(response, () => {
    const tag = response.get("ETag");
    const isPage = response.statusCode === 304 ? wasPage : response.statusCode === 200 && isHtml(response);
    if (tag && isPage) response.set("ETag", tag.replace(/"$/, suffix));
  });
}
