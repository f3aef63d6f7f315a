import { controlFlow } from "../../analysis/control-flow";
import { dominators } from "../../analysis/dominance";
import { place } from "../../ir/place";
import type { IrRule } from "../rule";

export const unreachableBlock: IrRule = {
  code: "unreachable-block",
  severity: "hint",
  summary: "No path from the function's entry leads to a block. It is shown faded.",
  phase: "flow",
  checkFunction({ fn, body }) {
    if (body.blocks.length < 2 || !controlFlow(body).complete) return [];
    const { parent } = dominators(body);
    return body.blocks
      .filter(({ index }) => parent[index] === -1)
      .map((block) => ({
        place: place(fn, block),
        message: block.label ? `No path leads to ${block.id}.` : "This code follows a terminator, so it never runs.",
        faded: true,
      }));
  },
};
