// The slow, obvious side of the numeric tests: matrices as arrays of arrays.
import assert from "node:assert/strict";
import fc from "fast-check";
import { heightOf, rowOf, SparseBuilder } from "../../src/math/sparse.js";

const cell = fc.oneof(
  fc.constant(0),
  fc.integer({ min: -8, max: 8 }).map((eighths) => eighths / 8 + 0),
);

export const anyVector = (length) => fc.array(cell, { minLength: length, maxLength: length });
export const anyMatrix = (height, width) =>
  fc.array(anyVector(width), { minLength: height, maxLength: height });

export function sparse(rows) {
  const builder = new SparseBuilder();
  for (const row of rows) {
    row.forEach((value, column) => value && builder.add(column, value));
    builder.endRow();
  }
  return builder.finish(rows[0].length);
}

export const sparseVector = (values) => rowOf(sparse([values]), 0);

export function dense(matrix) {
  return Array.from({ length: heightOf(matrix) }, (_, row) => {
    const cells = Array(matrix.width).fill(0);
    const { indices, values } = rowOf(matrix, row);
    indices.forEach((column, at) => (cells[column] += values[at]));
    return cells;
  });
}

export const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
export const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
export const product = (left, right) =>
  left.map((row) => transposed(right).map((column) => dot(row, column)));

export function softmax(logits) {
  const total = logits.reduce((sum, logit) => sum + Math.exp(logit), 0);
  return logits.map((logit) => Math.exp(logit) / total);
}

export function assertClose(actual, expected, tolerance = 1e-5) {
  const [got, wanted] = [actual, expected].map((numbers) => Array.from(numbers).flat());
  assert.equal(got.length, wanted.length);
  got.forEach((value, at) =>
    assert.ok(Math.abs(value - wanted[at]) <= tolerance, `${value} is not ${wanted[at]}`),
  );
}
