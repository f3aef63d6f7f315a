// The module and arguments that show a function's result on their own, confirmed by running them.
import type { FunctionEntity } from "../ir/syntax";
import type { Target } from "../targets/target";
import { describeEnding, succeeded, type Outcome } from "../toolchain/job";
import { sectionsOf } from "./assembly";
import { isOnlyMachineVerifier } from "./failure/stderr";
import type { Tools } from "./failure/tools";
import { attempt, type Attempt } from "./llc";
import { alone, bodiesOf, type Slice } from "./slice";
import type { Slicer } from "./slicer";
import type { Reproducer } from "./variant";

export interface Confirmed extends Reproducer {
  /** What llc does with it, in a sentence. */
  readonly result: string;
}

export function resultOf(run: Outcome): string {
  if (succeeded(run)) return "llc compiles it.";
  const words = /^.*(?:LLVM ERROR|error:|Bad machine code|Assertion|UNREACHABLE).*/m.exec(run.stderr)?.[0];
  // Addresses and node numbers differ from run to run.
  return `llc ${describeEnding(run)}${words ? `: ${words.replace(/0x[0-9a-f]{8,}/g, "0x…")}` : "."}`;
}

/** `hasCode` says that gpuir shows code for the function, which it may have got by leaving a failing callee out. */
export async function reproduce(
  slicer: Slicer,
  { fn, target, hasCode }: { fn: FunctionEntity; target: Target; hasCode: () => Promise<boolean> },
  tools: Tools,
): Promise<Confirmed> {
  const slice = slicer.ofFunction(fn, target);
  const run = (each: Slice, verifies = false): Promise<Attempt> =>
    attempt(each, { tools, pace: () => undefined }, { tagged: false, verifies });

  let tried = await run(slice);
  if (succeeded(tried.run) && sectionsOf(tried.run.stdout, [fn]).next().done) {
    tried = await run({ ...slice, isExposed: true });
  } else if (!succeeded(tried.run) && bodiesOf(slice).length > 1) {
    const own = await run(alone(slice, fn));
    if (succeeded(own.run) ? await hasCode() : resultOf(own.run) === resultOf(tried.run)) tried = own;
  }
  if (succeeded(tried.run)) {
    const verified = await run(tried.slice, true);
    if (isOnlyMachineVerifier(verified.run)) tried = verified;
  }
  return { text: tried.text, args: tried.args, result: resultOf(tried.run) };
}
