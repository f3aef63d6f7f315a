import { terminatorOf } from "../../analysis/control-flow";
import { placeOf } from "../../ir/place";
import type { IrRule } from "../rule";

export const branchToEntry: IrRule = {
  code: "branch-to-entry",
  severity: "error",
  summary: "Nothing may branch to a function's first block.",
  phase: "flow",
  *checkFunction({ fn, body }) {
    if (body.broken || body.misnamed.length > 0) return;
    for (const block of body.blocks) {
      const branch = terminatorOf(block);
      const label = branch?.labels.find(({ id }) => id === body.blocks[0]!.id);
      if (!label) continue;
      const message = `${label.id} is the entry block, to which nothing may branch. Put a new block before it.`;
      yield { place: placeOf(fn, label, branch), message };
    }
  },
};
