import { lastIndexWhere } from "../../ir/lines";
import type { Body } from "../../ir/syntax";
import { dominanceFrontiers } from "../control-dependence";
import { dominators } from "../dominance";

/**
 * The blocks where threads meet again that parted in the block `from` and went to `targets`. Each target's label is
 * carried along dominance frontiers in reverse postorder, and a block that two labels reach is a join.
 */
export function joinsOf(body: Body, from: number, targets: Iterable<number>): Set<number> {
  const { rank } = dominators(body);
  const frontiers = dominanceFrontiers(body);
  const joins = new Set<number>();
  const labels = new Map<number, number>();
  const pending: number[] = [];
  let wrapsAround = false;
  const reach = (block: number, label: number): void => {
    const earlier = labels.get(block);
    if (earlier === undefined) {
      labels.set(block, label);
      // Threads that go round a loop are in its next iteration, which is the loop's own divergence.
      if (rank[block]! <= rank[from]!) wrapsAround = true;
      else pending.splice(placeAmong(pending, rank, block), 0, block);
    } else if (earlier !== label) {
      labels.set(block, -1 - block);
      joins.add(block);
    }
  };
  for (const target of targets) reach(target, target);
  while (pending.length > (wrapsAround ? 0 : 1)) {
    const block = pending.pop()!;
    for (const next of frontiers[block]!) if (next !== block) reach(next, labels.get(block)!);
  }
  return joins;
}

/** The list is sorted by falling rank. */
function placeAmong(list: readonly number[], rank: Int32Array, block: number): number {
  return lastIndexWhere(list.length, (index) => rank[list[index]!]! > rank[block]!) + 1;
}
