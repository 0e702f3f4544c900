// A model's parts are a flat list, so those of a member or a matrix go in it under a prefix.
import type { PackedMatrix } from "../math/packed.js";
import type { SparseMatrix } from "../math/sparse.js";
import type { Parts } from "./contract.js";

export function prefixed(prefix: string, parts: Parts): Parts {
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [prefix + name, part]));
}

export function partsUnder(prefix: string, parts: Parts): Parts {
  const own = Object.entries(parts).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(own.map(([name, part]) => [name.slice(prefix.length), part]));
}

export function partsOfMatrices(matrices: Record<string, SparseMatrix | PackedMatrix>): Parts {
  const parts: Parts = {};
  for (const [name, matrix] of Object.entries(matrices)) Object.assign(parts, prefixed(`${name}-`, matrix));
  return parts;
}

export function matrixIn(parts: Parts, name: string): SparseMatrix {
  return partsUnder(`${name}-`, parts) as SparseMatrix;
}

export function packedMatrixIn(parts: Parts, name: string): PackedMatrix {
  return partsUnder(`${name}-`, parts) as PackedMatrix;
}
