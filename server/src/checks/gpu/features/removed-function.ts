import { globalsUsedBy } from "../../../analysis/call-graph";
import { bodyOf } from "../../../ir/body";
import { derived, derivedOfModule } from "../../../ir/derived";
import { placeOf, placeOfName, type Place } from "../../../ir/place";
import { calleeOf } from "../../../ir/queries";
import type { Entity, Instruction, Name } from "../../../ir/syntax";
import { listed } from "../../../prose";
import { attributeKey } from "../../../targets/choices";
import type { Target } from "../../../targets/target";
import type { Targets } from "../../../targets/targets";
import type { Report } from "../../finding";
import type { GpuRule } from "../../rule";
import { removalOf, type Removal } from "./removal";

type Removals = ReadonlyMap<string, Removal & { readonly place: Place }>;

export const removedFunction: GpuRule = {
  code: "removed-function",
  severity: "warning",
  summary: "A call or other reference names a function that is deleted for its features, and so becomes null.",
  *checkModule({ module, target, targets }) {
    if (!target.vendor.removesFunctions) return;
    if (!variants.has(target)) variants.set(target, { targets });
    const removals = removalsIn(module, variants.get(target)!);
    if (removals.size === 0) return;
    for (const entity of module.entities) {
      const isKept =
        entity.kind === "global" || (entity.kind === "function" && entity.defined && !removals.has(entity.id ?? ""));
      if (isKept) yield* referencesIn(module, entity, removals);
    }
  },
};

/** Functions' targets change only with the declarations or the module's target, so each of those gets a new variant. */
const variants = new WeakMap<Target, { readonly targets: Targets }>();

const removalsIn = derivedOfModule((module, { targets }: { readonly targets: Targets }): Removals => {
  const removals = new Map<string, Removal & { place: Place }>();
  const keptKeys = new Set<ReturnType<typeof attributeKey>>();
  for (const fn of module.declarations) {
    if (fn.kind !== "function" || !fn.defined || fn.id === undefined) continue;
    const key = attributeKey(fn);
    if (keptKeys.has(key)) continue;
    const removal = removalOf(module, fn, targets.of(fn)!);
    if (removal) removals.set(fn.id, { ...removal, place: placeOfName(fn) });
    else keptKeys.add(key);
  }
  return removals;
});

const referencesIn = derived((module, entity: Entity, removals: Removals): readonly Report[] => {
  // These lists only keep a function from being optimised away; no code reads them.
  if (entity.id === "@llvm.used" || entity.id === "@llvm.compiler.used") return [];
  if (!globalsUsedBy(module, entity).some((id) => removals.has(id))) return [];
  const report = (name: Name, instruction?: Instruction): Report[] => {
    const removal = name.kind === "global" && removals.get(name.id);
    if (!removal) return [];
    const { cpu, features, related, place } = removal;
    const isCall = instruction && calleeOf(instruction) === name.id;
    const message =
      `${name.id} becomes null here, since LLVM deletes it for ${listed(features.map((each) => `+${each}`))}, which ${cpu} lacks.` +
      (isCall ? " Calling null is undefined, so the code that follows the call may be lost too." : "");
    return [
      {
        place: placeOf(entity, name, instruction),
        message,
        related: [{ place, message: `${name.id} is defined here.` }, ...related],
      },
    ];
  };
  const instructions = entity.kind === "function" ? bodyOf(entity).instructions : [];
  return [
    ...entity.names.flatMap((name) => report(name)),
    ...instructions.flatMap((instruction) => instruction.names.flatMap((name) => report(name, instruction))),
  ];
});
