import { extname } from "node:path";
import type { Parts } from "../recommenders/contract.js";

/** The contents of files, by path. */
export type Files = Map<string, Uint8Array>;

/** One file for each part, whose extension says what it holds. */
export function filesOf(folder: string, parts: Parts): Files {
  const files: Files = new Map();
  for (const [name, part] of Object.entries(parts)) {
    if (part instanceof Int32Array) files.set(`${folder}/${name}.i32`, bytesOf(part));
    else if (part instanceof Float32Array) files.set(`${folder}/${name}.f32`, bytesOf(part));
    else if (part instanceof Int8Array) files.set(`${folder}/${name}.i8`, bytesOf(part));
    else if (part instanceof Uint8Array) files.set(`${folder}/${name}.onnx`, part);
    else files.set(`${folder}/${name}.json`, Buffer.from(JSON.stringify(part)));
  }
  return files;
}

export function partsOf(folder: string, files: Files): Parts {
  const parts: Parts = {};
  for (const [path, bytes] of files) {
    if (!path.startsWith(`${folder}/`)) continue;
    const extension = extname(path);
    const name = path.slice(folder.length + 1, -extension.length);
    const numbers = [bytes.buffer, bytes.byteOffset, bytes.byteLength / 4] as const;
    if (extension === ".i32") parts[name] = new Int32Array(...numbers);
    else if (extension === ".f32") parts[name] = new Float32Array(...numbers);
    else if (extension === ".i8")
      parts[name] = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    else if (extension === ".onnx") parts[name] = bytes;
    else parts[name] = JSON.parse(new TextDecoder().decode(bytes)) as object;
  }
  return parts;
}

function bytesOf(numbers: Int8Array | Int32Array | Float32Array): Uint8Array {
  return new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
}
