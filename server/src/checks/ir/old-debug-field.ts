import { placeOf } from "../../ir/place";
import type { IrRule } from "../rule";

/** Fields of debug metadata that LLVM has renamed, by node. */
const RENAMED = new Map([["DISubprogram", { old: "variables", now: "retainedNodes", since: 7 }]]);

export const oldDebugField: IrRule = {
  code: "old-debug-field",
  severity: "error",
  summary: "A field of debug metadata has its name from an older LLVM.",
  phase: "flow",
  checkEntity({ entity }) {
    if (entity.kind !== "metadata" || entity.node?.kind !== "node") return [];
    const renamed = RENAMED.get(entity.node.name);
    const field = renamed && entity.node.fields.find(({ name }) => name === renamed.old);
    if (!field) return [];
    const place = placeOf(entity, field);
    const fixes = [{ title: `Rename to ${renamed.now}`, edits: [{ place, text: renamed.now }], keepsMeaning: true }];
    const message = `This is old syntax. Since LLVM ${renamed.since}, '${renamed.old}' is called '${renamed.now}'.`;
    return [{ place, message, cause: message, fixes }];
  },
};
