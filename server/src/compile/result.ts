import type { Place } from "../ir/place";
import type { Target } from "../targets/target";

export interface AssemblyLine {
  readonly text: string;
  /** The IR instruction that it came from, which may be in an inlined callee. */
  readonly source: Place | undefined;
}

export interface CompiledFunction {
  readonly target: Target | undefined;
  readonly llvmVersion: string | undefined;
  /** From the function's first directive to the resource figures that follow its code. Made when first read. */
  readonly lines: readonly AssemblyLine[];
  /** Why there is no assembly, in a sentence. */
  readonly error: string | undefined;
  /** A sentence that says how this differs from what a build of the whole file would give, if it does. */
  readonly note?: string | undefined;
}
