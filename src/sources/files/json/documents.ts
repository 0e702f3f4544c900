import { ScholarmatchError } from "../../../common/errors.js";
import type { Input } from "../input.js";
import { unicodeText } from "../text.js";
import { checkLength, parseJson, type JsonLine } from "./lines.js";

/**
 * The objects in JSON that is laid out in any way: one array of them, or one after another as `jq` prints
 * them. Only their ends are found here, so that a file of any size is parsed one object at a time.
 */
export async function* jsonObjectsOf(input: Input): AsyncGenerator<JsonLine> {
  const ends = new ObjectEnds();
  let line = 1;
  let firstLine = 1;
  let text = "";
  let inArray = false;
  let previous = "";
  for await (const chunk of unicodeText(input)) {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk[at]!;
      if (character === "\r" || (character === "\n" && previous !== "\r")) line++;
      previous = character;
      if (ends.inside) {
        if (ends.closesWith(character)) yield parseJson(firstLine, text + chunk.slice(start, at + 1));
      } else if (character === "{") {
        ends.open();
        [firstLine, start, text] = [line, at, ""];
      } else if (character === (inArray ? "]" : "[")) {
        inArray = !inArray;
      } else if (character !== "," && character.trim()) {
        throw new ScholarmatchError(
          `Line ${line} of ${input.name} has something other than a JSON object; correct it.`,
        );
      }
    }
    if (ends.inside) text += chunk.slice(start);
    checkLength(input, firstLine, text.length);
  }
  if (ends.inside || inArray)
    throw new ScholarmatchError(
      `${input.name} is cut short, or lacks a bracket or quotation mark from line ${firstLine} on; correct it.`,
    );
}

/** Follows braces and strings through an object. */
class ObjectEnds {
  private depth = 0;
  private inString = false;
  private escaped = false;

  get inside(): boolean {
    return this.depth > 0;
  }

  open(): void {
    this.depth++;
  }

  closesWith(character: string): boolean {
    if (this.escaped) this.escaped = false;
    else if (character === '"') this.inString = !this.inString;
    else if (this.inString) this.escaped = character === "\\";
    else if (character === "{") this.depth++;
    else if (character === "}") this.depth--;
    return this.depth === 0;
  }
}
