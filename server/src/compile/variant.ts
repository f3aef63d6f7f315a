// Compiles on request, outside the cache: for another GPU, through other tools first, or for a bug report.
import type { FunctionEntity } from "../ir/syntax";
import type { Target } from "../targets/target";
import { describeEnding, succeeded } from "../toolchain/job";
import { byTag, linesOf, sectionsOf } from "./assembly";
import { diagnose } from "./failure/diagnose";
import type { Tools } from "./failure/tools";
import { functionNumbers } from "./labels";
import { argumentsFor, generate } from "./llc";
import { render } from "./render";
import type { CompiledFunction } from "./result";
import { bodiesOf } from "./slice";
import type { Slicer } from "./slicer";
import { TAG_FLAG } from "./tag";

/** A module that stands on its own, and the arguments with which llc reads it from stdin. */
export interface Reproducer {
  readonly text: string;
  readonly args: readonly string[];
}

export interface Variant {
  readonly target: Target;
  /** It comes with the bodies of all that it calls. Without one, the whole module is compiled. */
  readonly fn?: FunctionEntity | undefined;
  /** Turns the tagged module into llc's input, by linking and optimising, say. Lines stay mapped if it keeps `!dbg`. */
  readonly prepare?: ((text: string) => Promise<string>) | undefined;
}

/** `text` is what llc read. */
export interface CompiledVariant extends Reproducer {
  /** All that llc printed: a module that ptxas reads, or one with AMDGPU's metadata and module-wide register counts. */
  readonly output: string;
  /** Those of the file's functions that have code in it. */
  readonly functions: ReadonlyMap<FunctionEntity, CompiledFunction>;
  /** Why there is no output, in a sentence. */
  readonly error: string | undefined;
}

/** Reads the module before it returns, so edits may follow. Rejects when cancelled, and with what `prepare` throws. */
export async function compileVariant(
  slicer: Slicer,
  { target, fn, prepare }: Variant,
  tools: Tools,
): Promise<CompiledVariant> {
  const slice = fn ? slicer.ofFunction(fn, target, true) : slicer.ofModule(target);
  const numbers = functionNumbers(slicer.module, slicer.census, target);
  const wanted = argumentsFor(slice.target, slice.members.keys(), tools.llvm.major);
  const tagged = render(slice, true);
  const text = prepare ? await prepare(tagged) : tagged;
  const { args: used, run } = await generate(text, wanted, tools);
  const args = used.filter((arg) => arg !== TAG_FLAG);
  const functions = new Map<FunctionEntity, CompiledFunction>();
  if (!succeeded(run)) {
    const faults = await diagnose({ text, args: used, run, subject: fn?.id, target, tools });
    const cause = faults.find(({ severity }) => severity === "error") ?? faults[0];
    return { text, args, output: "", functions, error: cause?.message ?? `llc ${describeEnding(run)}.` };
  }

  const bodies = bodiesOf(slice);
  const sources = byTag(bodies);
  for (const [each, section] of sectionsOf(run.stdout, bodies)) {
    let lines: CompiledFunction["lines"] | undefined;
    functions.set(each, {
      target,
      llvmVersion: tools.llvm.version,
      get lines() {
        return (lines ??= linesOf({ isPacked: false, text: section }, sources, numbers.get(each.id!)));
      },
      error: undefined,
    });
  }
  return { text, args, output: run.stdout, functions, error: undefined };
}
