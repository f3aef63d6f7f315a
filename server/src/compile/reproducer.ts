// The module and arguments that show a function's result on their own, confirmed by running them.
import type { FunctionEntity } from "../ir/syntax";
import type { Target, VendorName } from "../targets/target";
import { describeEnding, succeeded, type Outcome, type Program } from "../toolchain/job";
import { canAssembleFor } from "./assemble/assembler";
import { ptxasArguments, whyUnsupported } from "./assemble/ptxas";
import { sectionsOf } from "./assembly";
import { isOnlyMachineVerifier, readComplaints } from "./failure/stderr";
import { runTool, type Tools } from "./failure/tools";
import { attempt, type Attempt } from "./llc";
import type { Setting } from "./probe/probe";
import { alone, bodiesOf, type Slice } from "./slice";
import type { Slicer } from "./slicer";
import type { Reproducer } from "./variant";

export interface Confirmed extends Reproducer {
  readonly run: Outcome;
}

/** A program's path and its arguments. */
type Command = readonly string[];

export interface Recipe {
  /** The first reads the module from stdin. Each later one runs if the one before succeeded. */
  readonly commands: readonly Command[];
  /** What comes of them, in a sentence. */
  readonly result: string;
}

const ending = (program: string, run: Outcome, words: string | undefined): string =>
  `${program} ${describeEnding(run)}${words ? `: ${words}` : "."}`;

function resultOf(run: Outcome): string {
  if (succeeded(run)) return "llc compiles it.";
  const cause = readComplaints(run).find(
    ({ kind, severity }) => kind === "machine-verifier" || (severity === "error" && kind !== "ending"),
  );
  return ending("llc", run, cause?.words);
}

const ASSEMBLY = "reproducer.s";

/** Each vendor's assembler, if there is one here that can judge the assembly. */
const ASSEMBLERS: Record<
  VendorName,
  (
    assembly: string,
    setting: Setting,
    tools: Tools,
  ) => Promise<{ name: string; program: Program; args: string[] } | undefined>
> = {
  async nvptx(ptx, _, { toolchain }) {
    const program = await toolchain.ptxas();
    if (program.kind !== "found" || whyUnsupported(ptx, program)) return undefined;
    return { name: "ptxas", program, args: ptxasArguments(ptx) };
  },
  async amdgpu(_, { triple, cpu, features }, { llvm }) {
    const program = llvm.tool("llvm-mc");
    const args = [`-triple=${triple}`, `-mcpu=${cpu}`, ...(features ? [`-mattr=${features}`] : []), "-filetype=obj"];
    return program && canAssembleFor(cpu) ? { name: "llvm-mc", program, args } : undefined;
  },
};

/** The assembler is part of it only if it rejects what llc was content with. */
export async function recipeFor({ args, run }: Confirmed, setting: Setting, tools: Tools): Promise<Recipe> {
  const llc = [tools.llvm.path, ...args];
  const assembler = succeeded(run) && (await ASSEMBLERS[setting.vendor.name](run.stdout, setting, tools));
  if (assembler) {
    const flags = [...assembler.args, ASSEMBLY, "-o", "reproducer.o"];
    const assembled = await runTool(tools, assembler.program, flags, { files: { [ASSEMBLY]: run.stdout } });
    if (!succeeded(assembled)) {
      const commands = [
        [...llc, "-o", ASSEMBLY],
        [assembler.program.path, ...flags],
      ];
      const words = /^.*(?:error|fatal) *:.*/m.exec(assembled.stderr)?.[0];
      return { commands, result: `llc compiles it, but ${ending(assembler.name, assembled, words)}` };
    }
  }
  return { commands: [llc], result: resultOf(run) };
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
  return tried;
}
