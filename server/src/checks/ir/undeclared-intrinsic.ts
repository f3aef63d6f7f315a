import { placeOf } from "../../ir/place";
import type { IrRule } from "../rule";
import { declareFix } from "./undefined-name";
import { NEWEST_KNOWN } from "./versions";

export const undeclaredIntrinsic: IrRule = {
  code: "undeclared-intrinsic",
  severity: "error",
  summary: "Before version 19, LLVM needs a `declare` for each intrinsic that is called.",
  phase: "flow",
  *checkFunction({ module, fn, body, llvmVersion = NEWEST_KNOWN }) {
    if (llvmVersion >= 19) return;
    const seen = new Set<string>();
    for (const instruction of body.instructions) {
      const callee = instruction.call?.callee;
      if (
        callee?.kind !== "global" ||
        !callee.id.startsWith("@llvm.") ||
        module.lookup(callee.id) ||
        seen.has(callee.id)
      )
        continue;
      seen.add(callee.id);
      yield {
        place: placeOf(fn, callee, instruction),
        message: `LLVM ${llvmVersion} needs a declaration of ${callee.id}. Only LLVM 19 and later add it themselves.`,
        fixes: [declareFix(fn, callee.id, instruction)],
      };
    }
  },
};
