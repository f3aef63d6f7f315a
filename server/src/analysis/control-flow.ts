import { perBody } from "../ir/body";
import { TERMINATORS } from "../ir/keywords";
import type { Block, Body, Instruction } from "../ir/syntax";

/** Edges by block index. A block that branches twice to another is listed twice. */
export type Edges = readonly (readonly number[])[];

export interface ControlFlow {
  readonly successors: Edges;
  readonly predecessors: Edges;
  /** Whether every block ends in a terminator whose targets exist. If not, edges are missing. */
  readonly complete: boolean;
}

export function terminatorOf(block: Block): Instruction | undefined {
  const last = block.instructions.at(-1);
  return last && TERMINATORS.has(last.opcode) ? last : undefined;
}

export const controlFlow: (body: Body) => ControlFlow = perBody(({ blocks, locals, broken, misnamed }) => {
  let complete = !broken && misnamed.length === 0;
  const successors = blocks.map((block) => {
    const terminator = terminatorOf(block);
    if (!terminator) complete = false;
    const targets: number[] = [];
    for (const { id } of terminator?.labels ?? []) {
      const target = locals.get(id);
      if (target?.kind === "block") targets.push(target.index);
      else complete = false;
    }
    return targets;
  });
  return { successors, predecessors: reversed(successors), complete };
});

export function reversed(edges: Edges): Edges {
  const back = edges.map((): number[] => []);
  edges.forEach((targets, from) => targets.forEach((to) => back[to]!.push(from)));
  return back;
}

/** The nodes that the root reaches, each before its successors except along back edges. */
export function reversePostorder(edges: Edges, root = 0): number[] {
  if (edges.length === 0) return [];
  const order: number[] = [];
  const nextEdge = new Int32Array(edges.length).fill(-1);
  nextEdge[root] = 0;
  for (const path = [root]; path.length > 0;) {
    const node = path.at(-1)!;
    const target = edges[node]![nextEdge[node]!++];
    if (target === undefined) order.push(path.pop()!);
    else if (nextEdge[target] === -1) {
      nextEdge[target] = 0;
      path.push(target);
    }
  }
  return order.reverse();
}
