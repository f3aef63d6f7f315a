import assert from "node:assert/strict";
import fc from "fast-check";
import { dominatorTree } from "../../server/src/analysis/dominance";

const graph = fc
  .integer({ min: 1, max: 10 })
  .chain((size) => fc.array(fc.array(fc.nat(size - 1), { maxLength: 3 }), { minLength: size, maxLength: size }));

function reached(edges: number[][], without: number) {
  const nodes = new Set(without === 0 ? [] : [0]);
  for (const node of nodes) for (const next of edges[node]) if (next !== without) nodes.add(next);
  return nodes;
}

describe("dominance", () => {
  it("holds exactly when taking the first node out cuts the second off", () => {
    fc.assert(
      fc.property(graph, (edges) => {
        const tree = dominatorTree(edges);
        const all = reached(edges, -1);
        for (const a of all) for (const b of all) assert.equal(tree.dominates(a, b), !reached(edges, a).has(b));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
