import { placeOf } from "../../ir/place";
import type { IrRule } from "../rule";

export const severalModules: IrRule = {
  code: "several-modules",
  severity: "error",
  summary:
    "The file is a clang offload bundle, a dump of many passes or several modules in a row, which LLVM cannot read. gpuir checks and compiles one of them: the device module, or the last dump.",
  phase: "edit",
  checkEntity: ({ entity, entity: { problem } }) =>
    problem?.kind === "modules" ? [{ place: placeOf(entity, problem), message: problem.message }] : [],
};
