// What a function uses of the GPU, by the word of the tool that allocates its registers.
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { describeEnding, succeeded } from "../../toolchain/job";
import { runPtxas, whyUnsupported, type PtxasReport } from "../assemble/ptxas";
import type { Tools } from "../failure/tools";
import type { AssemblyLine } from "../result";

/** Sizes are in bytes. What a vendor does not have or report is undefined. */
export interface Usage {
  /** Such as `ptxas 13.0.88`, where the figures are not llc's. */
  readonly assembler?: string | undefined;
  /** Registers of a thread on NVIDIA, VGPRs on AMD. */
  readonly registers?: number | undefined;
  readonly agprs?: number | undefined;
  /** VGPRs and AGPRs as they are allocated. */
  readonly totalVgprs?: number | undefined;
  readonly sgprs?: number | undefined;
  readonly barriers?: number | undefined;
  readonly staticShared?: number | undefined;
  readonly stack?: number | undefined;
  /** Whether the stack can grow beyond `stack`, by recursion or calls to unknown code. */
  readonly dynamicStack?: boolean | undefined;
  readonly spilledVgprs?: number | undefined;
  readonly spilledSgprs?: number | undefined;
  readonly spillStoreBytes?: number | undefined;
  readonly spillLoadBytes?: number | undefined;
  /** llc's occupancy, which knows nothing of dynamic LDS. */
  readonly llcWaves?: number | undefined;
  /** Whether it calls code that is not in the module, whose needs are then not counted. */
  readonly callsUnknownCode?: boolean | undefined;
}

export type UsageResult =
  | { readonly kind: "counted"; readonly usage: Usage }
  /** No tool here can say, as without ptxas. */
  | { readonly kind: "uncounted"; readonly reason: string }
  | { readonly kind: "rejected"; readonly reason: string };

const reports = new LRUCache<string, PtxasReport & { failure: string | undefined }>({ max: 256 });

/** The driver supplies these. */
const UNKNOWN_CALLEE = /^\.extern \.func(?:\s*\([^)]*\))?\s+(?!(?:vprintf|malloc|free|__assertfail)\b)\w/m;
/** The module's declarations may come before the first function's header. */
const PTX_HEADER = /^(?:\.\w+ )?\.(?:entry|func)\s+(?:\.attribute\S*\s+)?(?:\([^)]*\)\s*)?([\w$%]+)/gm;

/** What PTX calls the function that these lines are of. */
export function ptxNameOf(lines: readonly AssemblyLine[]): string | undefined {
  return [
    ...lines
      .map(({ text }) => text)
      .join("\n")
      .matchAll(PTX_HEADER),
  ].at(-1)?.[1];
}

/** `ptx` is a whole module, and `lines` are one function's in it. PTX's own registers are virtual, and never counted. */
export async function ptxUsage(ptx: string, lines: readonly AssemblyLine[], tools: Tools): Promise<UsageResult> {
  const ptxas = await tools.toolchain.ptxas();
  if (ptxas.kind === "missing") return { kind: "uncounted", reason: ptxas.reason };
  const unsupported = whyUnsupported(ptx, ptxas);
  if (unsupported) return { kind: "uncounted", reason: unsupported };

  const key = createHash("sha1").update(ptxas.identity).update(ptx).digest("base64");
  let report = reports.get(key);
  if (!report) {
    const { outcome, ...read } = await runPtxas(ptx, ptxas, tools);
    report = { ...read, failure: succeeded(outcome) ? undefined : `ptxas ${describeEnding(outcome)}.` };
    if (succeeded(outcome) || read.messages.some(({ level }) => level === "error")) reports.set(key, report);
  }
  const error = report.messages.find(({ level }) => level === "error");
  if (error) return { kind: "rejected", reason: `ptxas rejects it: ${error.words}` };
  const found = report.usage.get(ptxNameOf(lines) ?? "");
  if (!found) return { kind: "uncounted", reason: report.failure ?? "ptxas gives no figures for this function." };
  const usage: Usage = {
    assembler: `ptxas ${ptxas.version}`,
    registers: found.registers,
    barriers: found.barriers,
    staticShared: found.shared ?? 0,
    stack: found.stack,
    spillStoreBytes: found.spillStores,
    spillLoadBytes: found.spillLoads,
    callsUnknownCode: UNKNOWN_CALLEE.test(ptx),
  };
  return { kind: "counted", usage };
}
