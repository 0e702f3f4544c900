import { isUtf8 } from "node:buffer";
import { decodeBuffer, getEncoding } from "encoding-sniffer";

/**
 * UTF-8 with one byte in each character. XML stays so until it is parsed, as its markup is ASCII. Decoded whole, a
 * page with one curly quote would take two bytes a character, and so would every value that is cut from it.
 */
export type ByteString = string;

const BEYOND_ASCII = /[\x80-\xFF]/;

/** A document in the encoding that it declares. Bytes that are no text in it become U+FFFD. */
export function readXmlBytes(bytes: Buffer): ByteString {
  const options = { defaultEncoding: "utf-8" };
  if (getEncoding(bytes, options) !== "UTF-8" || !isUtf8(bytes)) return encoded(decodeBuffer(bytes, options));
  return bytes.toString("latin1").replace(/^\xEF\xBB\xBF/, "");
}

export function encoded(text: string): ByteString {
  return Buffer.from(text).toString("latin1");
}

export function decoded(bytes: ByteString): string {
  return BEYOND_ASCII.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}
