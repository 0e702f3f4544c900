import type { XmlElement } from "../record.js";
import { childrenOf } from "../xml/elements.js";
import { dotted, fieldOf, type Field } from "./field.js";

export function rfc1807Fields(record: XmlElement): Field[] {
  return childrenOf(record).map((element) => fieldOf(dotted("rfc1807", element.name), element));
}
