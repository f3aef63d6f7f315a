import { controlDependence } from "../../../analysis/control-dependence";
import { controlFlow } from "../../../analysis/control-flow";
import { bodyOf } from "../../../ir/body";
import { derived } from "../../../ir/derived";
import type { Module } from "../../../ir/module";
import type { Place } from "../../../ir/place";
import { calleeOf, placeOfInstruction } from "../../../ir/queries";
import type { FunctionEntity, Instruction } from "../../../ir/syntax";
import type { Target } from "../../../targets/target";
import { barrierOf, type Barrier } from "../../../targets/threads";

export interface InnerBarrier extends Barrier {
  readonly place: Place;
}

/** What every run of a function does: its first barrier for the whole block, and its calls. */
const certainIn = derived((_, fn: FunctionEntity, target: Target) => {
  const body = bodyOf(fn);
  const callees = new Set<string>();
  for (const instruction of controlFlow(body).complete ? body.instructions : []) {
    if (!instruction.call || !controlDependence(body).postDominators.dominates(instruction.block, 0)) continue;
    const barrier = barrierOf(target, instruction);
    if (barrier?.wholeBlock) return { barrier: { ...barrier, place: placeOfInstruction(fn, instruction) }, callees };
    callees.add(calleeOf(instruction) ?? "");
  }
  return { barrier: undefined, callees };
});

/** A barrier that a call is sure to reach. What asks depends on the callees' bodies, and is redone when they change. */
export function barrierInside(module: Module, target: Target, call: Instruction): InnerBarrier | undefined {
  const reached = new Set([calleeOf(call) ?? ""]);
  for (const id of reached) {
    const callee = module.lookupFunction(id);
    if (!callee?.defined) continue;
    const { barrier, callees } = certainIn(module, callee, target);
    if (barrier) return barrier;
    for (const each of callees) reached.add(each);
  }
  return undefined;
}
