// The hand-over of a run to the code that explains failures.
import type { Finding } from "../checks/finding";
import type { Module } from "../ir/module";
import { placeOfName } from "../ir/place";
import type { Target } from "../targets/target";
import { describeEnding, succeeded, type Outcome, type Program } from "../toolchain/job";
import type { Llvm } from "../toolchain/llvm";
import type { RunOptions, Toolchain } from "../toolchain/toolchain";
import type { Attempt } from "./llc";
import type { Slicer } from "./slicer";

export interface Tools {
  readonly toolchain: Toolchain;
  readonly llvm: Llvm;
  readonly priority: "foreground" | "background";
  readonly signal?: AbortSignal | undefined;
}
export interface Fault extends Pick<Finding, "code" | "severity" | "message"> {
  readonly owner: string | undefined;
  readonly transient?: boolean;
}
export async function runTool(
  { toolchain, priority, signal }: Tools,
  program: Program,
  args: readonly string[],
  options: RunOptions,
): Promise<Outcome> {
  const outcome = await toolchain.run(program, args, { priority, signal, ...options });
  if (outcome.kind === "cancelled") throw new DOMException("The run was cancelled.", "AbortError");
  return outcome;
}
export const culpritsOf = ({ stderr }: Outcome): string[] => /on function '(@.+)'/.exec(stderr)?.slice(1) ?? [];
export const isOnlyMachineVerifier = ({ stderr }: Outcome): boolean => stderr.includes("Bad machine code");

export async function faultsOfRun({ slice, run }: Attempt, _tools: Tools): Promise<Fault[]> {
  if (succeeded(run)) return [];
  const owner = slice.root?.id;
  if (isOnlyMachineVerifier(run))
    return [
      {
        owner,
        code: "machine-verifier",
        severity: "warning",
        message: "LLVM's machine verifier objects to this function.",
      },
    ];
  return [
    {
      owner,
      code: "llc-failed",
      severity: "error",
      message: `llc ${describeEnding(run)}: ${run.stderr.split("\n", 1)[0]}`,
    },
  ];
}
export async function faultsOfAssembly(_tried: Attempt, _tools: Tools): Promise<Fault[]> {
  return [];
}
export function findingsOfFaults(faults: readonly Fault[], module: Module, _target: Target): Finding[] {
  return faults.map((fault) => ({
    ...fault,
    place: placeOfName(module.lookup(fault.owner ?? "") ?? module.entities[0]!),
  }));
}
export async function findingsOfWholeFile(
  _slicer: Slicer,
  _target: Target | undefined,
  _tools: Tools,
): Promise<Finding[]> {
  return [];
}
