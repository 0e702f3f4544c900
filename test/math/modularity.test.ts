import assert from "node:assert/strict";
import fc from "fast-check";
import { kMeans } from "../../src/math/k-means.js";
import { louvain, modularityOf } from "../../src/math/modularity.js";
import { anyMatrix, assertClose, dot, sparse } from "../support/matrices.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** Equal labels become equal numbers, in order of appearance. */
const pattern = (labels) => Array.from(labels, (label) => [...new Set(labels)].indexOf(label));

describe("modularity", () => {
  it("is the sum over pairs of nodes, each divided by the numbers of their communities", () => {
    const property = fc.property(anyMatrix(6, 6), anyMatrix(6, 3), (cells, memberships) => {
      const graph = cells.map((row, v) =>
        row.map((cell, w) => Math.abs(cell) + Math.abs(cells[w][v]) + 0.125),
      );
      const cover = memberships.map((row) => row.map((cell) => Number(cell > 0)));
      const degrees = graph.map(sum);
      const total = sum(degrees);
      const terms = graph.flatMap((row, v) =>
        row.map((weight, w) => {
          const together = dot(cover[v], cover[w]) / (sum(cover[v]) * sum(cover[w]) || 1);
          return together * (weight - (degrees[v] * degrees[w]) / total);
        }),
      );
      assertClose([modularityOf(sparse(graph), sparse(cover))], [sum(terms) / total]);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("the Louvain method", () => {
  it("finds the cliques of a ring, and leaves a lone node alone", () => {
    const nodes = [...Array(17).keys()];
    const isEdge = (v, w) =>
      v !== w && Math.max(v, w) < 16 && (v >> 2 === w >> 2 || [1, 15].includes(Math.abs(v - w)));
    const { communityOf, communities } = louvain(
      sparse(nodes.map((v) => nodes.map((w) => Number(isEdge(v, w))))),
    );
    assert.deepEqual(
      pattern(communityOf),
      nodes.map((node) => node >> 2),
    );
    assert.equal(communities, 5);
  });
});

describe("k-means", () => {
  it("groups rows by direction, whatever their length", () => {
    const points = [
      [9, 1, 0],
      [0, 1, 0.1],
      [0.2, 0, 0],
      [0, 0, 3],
      [1, 40, 0],
      [0, 0.1, 1],
    ];
    assert.deepEqual(pattern(kMeans(sparse(points), 3)), [0, 1, 0, 2, 1, 2]);
  });

  it("holds with more clusters than rows", () => {
    assert.deepEqual(
      pattern(
        kMeans(
          sparse([
            [1, 0],
            [0, 1],
          ]),
          5,
        ),
      ),
      [0, 1],
    );
  });
});
