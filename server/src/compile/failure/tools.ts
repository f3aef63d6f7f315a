import { setMaxListeners } from "node:events";
import type { Outcome, Program } from "../../toolchain/job";
import type { Llvm } from "../../toolchain/llvm";
import type { RunOptions, Toolchain } from "../../toolchain/toolchain";

/** The programs that an investigation may run, and on whose behalf. */
export interface Tools {
  readonly toolchain: Toolchain;
  readonly llvm: Llvm;
  readonly priority: "foreground" | "background";
  readonly signal?: AbortSignal | undefined;
}

/** Rejects when the run is cancelled, so that no conclusion is drawn from it. */
export async function runTool(
  { toolchain, priority, signal }: Omit<Tools, "llvm">,
  program: Program,
  args: readonly string[],
  options: RunOptions,
): Promise<Outcome> {
  // A survey queues dozens of runs on one signal.
  if (signal) setMaxListeners(0, signal);
  const outcome = await toolchain.run(program, args, { priority, signal, ...options });
  if (outcome.kind === "cancelled") throw signal?.reason ?? new DOMException("The run was cancelled.", "AbortError");
  return outcome;
}

export function runLlc(tools: Tools, args: readonly string[], input: string): Promise<Outcome> {
  return runTool(tools, tools.llvm, args, { input });
}
