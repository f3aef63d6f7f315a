import { controlDependence } from "../../../analysis/control-dependence";
import { controlFlow } from "../../../analysis/control-flow";
import { loopsIn } from "../../../analysis/loops";
import type { Scope, Uniformity } from "../../../analysis/uniformity";
import { place } from "../../../ir/place";
import { calleeOf, placeOfInstruction, spanOfLocal } from "../../../ir/queries";
import type { Body, FunctionEntity, Instruction } from "../../../ir/syntax";
import { waveSizeOf } from "../../../targets/targets";
import { barrierOf, uniformityOf, type Threads } from "../../../targets/threads";
import type { Report } from "../../finding";
import type { GpuRule } from "../../rule";
import { barrierInside, type InnerBarrier } from "./callees";
import { guardsAround, Pairing } from "./pairing";

interface Parting {
  readonly scope: Scope;
  readonly branch: Instruction;
  /** Whether threads run the barrier a different number of times, as opposed to once or not at all. */
  readonly inLoop: boolean;
}

export const divergentBarrier: GpuRule = {
  code: "divergent-barrier",
  severity: "warning",
  summary:
    "A barrier that all threads must reach lies behind a branch that is shown to depend on the thread id. Threads " +
    "that only return, and whole waves that may meet the others at another barrier, are not reported.",
  *checkFunction({ module, fn, body, target }) {
    const barriers = body.instructions.filter((instruction) => barrierOf(target, instruction));
    // Only kernels' calls are followed, so that a library's functions do not all depend on each other's bodies.
    const isDefined = (each: Instruction): boolean => !!module.lookupFunction(calleeOf(each) ?? "")?.defined;
    const calls = target.vendor.isKernel(module, fn)
      ? body.instructions.filter((each) => each.call && !barrierOf(target, each) && isDefined(each))
      : [];
    if (barriers.length + calls.length === 0 || !controlFlow(body).complete) return;
    const threads = target.vendor.threads;
    // A block of one wave has nobody else to wait for, and AMDGPU drops its barriers.
    if (threads.shapeOf(module, fn).most <= waveSizeOf(module, fn, target)) return;
    const uniformity = uniformityOf(module, fn, target);
    const works = workAhead(body);
    const partingAt = (barrier: Instruction, scope: Scope): Parting | undefined =>
      parting(body, uniformity, barrier.block, scope, works);

    const pairing = new Pairing(body, uniformity, barriers);
    const { guards } = uniformity.spread("block", "shown");
    for (const barrier of [...barriers, ...calls]) {
      if (!guards.has(barrier.block) || controlDependence(body).aborts(barrier.block)) continue;
      const own = barrierOf(target, barrier);
      const inner = own ? undefined : barrierInside(module, target, barrier);
      const { aligned, wholeBlock } = own ?? inner ?? {};
      const inWave = aligned ? partingAt(barrier, "wave") : undefined;
      const found = inWave ?? (wholeBlock ? partingAt(barrier, "block") : undefined);
      if (!inWave && found && pairing.mayMakeUpFor(barrier)) continue;
      if (found) yield report(fn, barrier, inner, found, uniformity, threads.words);
    }
  },
};

function parting(
  body: Body,
  uniformity: Uniformity,
  block: number,
  scope: Scope,
  works: Uint8Array,
): Parting | undefined {
  const { guards, loops } = uniformity.spread(scope, "shown");
  for (let loop = loopsIn(body).innermost[block]; loop; loop = loop.parent) {
    const branch = loops.get(loop);
    if (branch) return { scope, branch, inLoop: true };
  }
  // The hardware stops waiting for threads that have ended, so `if (i >= n) return;` is passed over.
  const { successors } = controlDependence(body);
  for (const { branch, side } of guardsAround(body, guards, block)) {
    const othersWork = successors[branch.block]!.some((other) => other !== side && works[other]);
    if (othersWork) return { scope, branch, inLoop: false };
  }
  return undefined;
}

const BOOKKEEPING = /^@llvm\.(lifetime|dbg|assume)\b/;
const EFFECTS = new Set(["store", "call", "invoke", "atomicrmw", "cmpxchg"]);

/** For each block, whether a thread that enters it may do more than return. */
function workAhead(body: Body): Uint8Array {
  const works = new Uint8Array(body.blocks.length);
  const pending = body.instructions
    .filter((each) => EFFECTS.has(each.opcode) && !BOOKKEEPING.test(calleeOf(each) ?? ""))
    .map(({ block }) => block);
  const { predecessors } = controlFlow(body);
  for (const block of pending) {
    if (works[block]) continue;
    works[block] = 1;
    for (const from of predecessors[block]!) pending.push(from);
  }
  return works;
}

function report(
  fn: FunctionEntity,
  barrier: Instruction,
  inner: InnerBarrier | undefined,
  { scope, branch, inLoop }: Parting,
  uniformity: Uniformity,
  { thread, block }: Threads["words"],
): Report {
  const { subject, cause } = uniformity.why(branch, scope).at(-1)!;
  const source = cause.kind === "source" ? cause.what : "";
  const it = inner ? `the barrier in ${calleeOf(barrier)}` : "this barrier";
  const message = inLoop
    ? `Not all ${thread}s reach ${it} equally often: when they leave the loop depends on ${source}. That can ` +
      `hang the ${block} or leave it out of step. Run the loop the same number of times in all, and guard its work.`
    : `Only some ${thread}s reach ${it}: the branch to it depends on ${source}. That can hang the ${block} or ` +
      `leave it out of step. Move the ${inner ? "call" : "barrier"} to where all ${thread}s pass.`;
  return {
    place: placeOfInstruction(fn, barrier),
    message,
    related: [
      { place: placeOfInstruction(fn, branch), message: `The ${thread}s part at this branch.` },
      { place: place(fn, spanOfLocal(subject)), message: `${subject.id} is ${source}.` },
      ...(inner ? [{ place: inner.place, message: "The barrier is here." }] : []),
    ],
  };
}
