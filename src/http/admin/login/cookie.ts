import { parse } from "cookie";
import type { CookieOptions, Request, Response } from "express";
import { baseOf } from "../../base.js";

export const COOKIE = "scholarmatch.session";

export function secretOf(request: Request): string {
  return parse(request.get("Cookie") ?? "")[COOKIE] ?? "";
}

export function sendSecret(response: Response, secret: string, publicUrl: string): void {
  response.cookie(COOKIE, secret, cookieOptions(response.req, publicUrl));
}

function cookieOptions(request: Request, publicUrl: string): CookieOptions {
  // A form's origin shows that the browser uses plain HTTP, as over a tunnel, and would drop a secure cookie.
  const browserAddress = request.get("Origin") ?? publicUrl;
  const secure = request.secure || /^https:/i.test(browserAddress);
  return { path: `${baseOf(request)}/admin`, httpOnly: true, sameSite: "lax", secure };
}
