import { perBody } from "../ir/body";
import type { Body } from "../ir/syntax";
import { controlFlow, reversed, terminatorOf, type Edges } from "./control-flow";
import { dominators, dominatorTree, type DominatorTree } from "./dominance";

export interface ControlDependence {
  /** The edges that count: a failed assertion or bounds check, which can only end in `unreachable`, decides nothing. */
  readonly successors: Edges;
  /** Whether a block can only end in `unreachable`. */
  aborts(block: number): boolean;
  /** Its root is one more node, after the last block, to which every return leads. */
  readonly postDominators: DominatorTree;
  /** The blocks that are sure to run once this edge is taken, and were not before. */
  decidedBy(block: number, successor: number): number[];
}

export const controlDependence: (body: Body) => ControlDependence = perBody((body) => {
  const flow = controlFlow(body);
  const postorder = dominators(body).order.toReversed();
  const isDoomed = new Uint8Array(body.blocks.length);
  for (const block of postorder) {
    const targets = flow.successors[block]!;
    const ends = targets.length === 0 && terminatorOf(body.blocks[block]!)?.opcode === "unreachable";
    if (ends || (targets.length > 0 && targets.every((target) => isDoomed[target]))) isDoomed[block] = 1;
  }
  const successors = flow.successors.map((all, block) => (isDoomed[block] ? all : all.filter((to) => !isDoomed[to])));

  // An endless loop is given a way out at its last block, so that its blocks have post-dominators too.
  const exit = body.blocks.length;
  const ends: number[] = [];
  const backward = reversed(successors);
  const reachesExit = new Uint8Array(exit);
  for (const end of [...postorder.filter((block) => successors[block]!.length === 0), ...postorder]) {
    if (reachesExit[end]) continue;
    ends.push(end);
    reachesExit[end] = 1;
    for (const pending = [end]; pending.length > 0;) {
      for (const from of backward[pending.pop()!]!) {
        if (!reachesExit[from]) pending.push(from);
        reachesExit[from] = 1;
      }
    }
  }
  const postDominators = dominatorTree([...backward, ends], exit);
  const { parent } = postDominators;
  return {
    successors,
    aborts: (block) => isDoomed[block] === 1,
    postDominators,
    decidedBy(block, successor) {
      const decided: number[] = [];
      if (successors[block]!.length < 2) return decided;
      for (let at = successor; at !== parent[block] && at !== exit && at !== -1; at = parent[at]!) decided.push(at);
      return decided;
    },
  };
});

/** For each block, the blocks just beyond those that it dominates. */
export const dominanceFrontiers: (body: Body) => Edges = perBody((body) => {
  const { parent, order } = dominators(body);
  const { predecessors } = controlFlow(body);
  const frontiers = body.blocks.map((): number[] => []);
  for (const join of order) {
    for (let at of predecessors[join]!) {
      for (; parent[at] !== -1 && at !== parent[join] && frontiers[at]!.at(-1) !== join; at = parent[at]!) {
        frontiers[at]!.push(join);
      }
    }
  }
  return frontiers;
});
