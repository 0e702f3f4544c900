import { basename } from "node:path";
import { urlencoded, type Request, type RequestHandler } from "express";
import multer, { MulterError } from "multer";
import { digestOf } from "../../accounts/secrets.js";
import { fieldList, fieldText, formOf } from "../fields.js";
import { Problem } from "../problems.js";

const FIELDS = { limit: 2 * 1024 * 1024, parameterLimit: 5000 };

interface Upload {
  name: string;
  bytes: Buffer;
}

export function fields(request: Request, name: string): string[] {
  return fieldList(formOf(request)[name]);
}

export function field(request: Request, name: string): string {
  return fieldText(formOf(request)[name]);
}

export function uploadOf({ file }: Request): Upload {
  if (!file) throw new Problem(400, "No file was sent; choose one first.");
  return { name: basename(file.originalname), bytes: file.buffer };
}

export function readForm(uploadMegabytes?: number): RequestHandler[] {
  if (!uploadMegabytes) return [urlencoded(FIELDS)];
  const limits = { fileSize: uploadMegabytes * 1024 * 1024, fields: 100, fieldSize: 64 * 1024 };
  const readFile = multer({ limits, defParamCharset: "utf8" }).single("file");
  const explain = (error: unknown): Problem =>
    error instanceof MulterError && error.code === "LIMIT_FILE_SIZE"
      ? new Problem(413, `The file is larger than ${uploadMegabytes} MB; split it, or use the command line.`)
      : new Problem(400, "The upload could not be read; send one file, and try again.");
  return [
    urlencoded(FIELDS),
    (request, response, next) =>
      readFile(request, response, (error: unknown) => next(error && explain(error))),
  ];
}

export function csrfTokenOf(secret: string): string {
  return digestOf(`csrf ${secret}`);
}

/** The browser's word counts too, since a sibling site of the university could plant a cookie that it knows. */
export function checkCsrf(request: Request, secret: string): void {
  if (request.method === "GET" || request.method === "HEAD") return;
  const isForeign = /^(cross|same)-site$/.test(request.get("Sec-Fetch-Site") ?? "");
  const isSigned = secret !== "" && digestOf(field(request, "_csrf")) === digestOf(csrfTokenOf(secret));
  if (isForeign || !isSigned)
    throw new Problem(
      403,
      "This form has expired or came from another site; open the page again and repeat it.",
    );
}
