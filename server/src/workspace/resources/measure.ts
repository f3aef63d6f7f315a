// Measures one function: its registers, memory, occupancy and loops.
import { availableParallelism } from "node:os";
import { reachedFrom } from "../../analysis/call-graph";
import { byTag } from "../../compile/assembly";
import type { Tools } from "../../compile/failure/tools";
import { dependsOnModule, gcnUsage } from "../../compile/resources/gcn";
import { machineLoops, type MachineLoop } from "../../compile/resources/loops";
import { countSpills } from "../../compile/resources/sass-spills";
import { ptxUsage, type Usage, type UsageResult } from "../../compile/resources/usage";
import { disassemble } from "../../compile/sass";
import { whyShip } from "../../compile/shipped";
import { compileVariant, type CompiledVariant } from "../../compile/variant";
import type { FunctionEntity } from "../../ir/syntax";
import type { Occupancy } from "../../targets/occupancy";
import type { Target } from "../../targets/target";
import type { OpenFile } from "../open-file";
import { launchOf, type Launch } from "./launch";
import type { Linked } from "../shipped";

export interface Resources {
  readonly target: Target;
  readonly llvmVersion: string | undefined;
  readonly asShipped: boolean;
  /** Why the figures as written are for code that nobody runs, if they are. */
  readonly whyShip: string | undefined;
  /** Why it does not build. */
  readonly error?: string | undefined;
  /** Why it builds and yet has no figures. */
  readonly uncounted?: string | undefined;
  readonly usage?: Usage | undefined;
  /** Only kernels have a launch and an occupancy. */
  readonly launch?: Launch | undefined;
  readonly occupancy?: Occupancy | undefined;
  readonly loops: readonly MachineLoop[];
}

export function kernelsOf({ module, targets: { vendor } }: OpenFile): FunctionEntity[] {
  return vendor ? module.functions.filter((fn) => fn.id && vendor.isKernel(module, fn)) : [];
}

/** The kernels, or in a library that has none, every function. */
export function subjectsOf(file: OpenFile): FunctionEntity[] {
  const kernels = kernelsOf(file);
  return kernels.length > 0 || !file.targets.vendor ? kernels : file.module.functions.filter(({ id }) => id);
}

/** One compile of the whole module serves all its kernels, for a round. */
const wholeModules = new WeakMap<AbortSignal, Map<Target, Promise<CompiledVariant>>>();

function wholeModule(file: OpenFile, target: Target, tools: Tools): Promise<CompiledVariant> {
  const byTarget = wholeModules.get(tools.signal!) ?? new Map<Target, Promise<CompiledVariant>>();
  wholeModules.set(tools.signal!, byTarget);
  if (!byTarget.has(target)) byTarget.set(target, compileVariant(file.build.slicer, { target }, tools));
  return byTarget.get(target)!;
}

async function usageOf(file: OpenFile, fn: FunctionEntity, linked: Linked, tools: Tools): Promise<UsageResult> {
  const { lines, target } = linked.compiled;
  const { output } = linked.variant!;
  if (target!.vendor.usesPtxas) return ptxUsage(output, lines, tools);
  const whole = !file.shipped.on && dependsOnModule(output) ? await wholeModule(file, target!, tools) : undefined;
  const inWhole = whole?.functions.get(fn);
  return { kind: "counted", usage: inWhole ? gcnUsage(whole!.output, inWhole.lines) : gcnUsage(output, lines) };
}

function occupancyOf(
  { module }: OpenFile,
  fn: FunctionEntity,
  target: Target,
  { registers, totalVgprs, sgprs = 0, staticShared = 0, barriers = 0, llcWaves }: Usage,
  { threads, threadsFrom, dynamicShared = 0 }: Launch,
): Occupancy | undefined {
  if (registers === undefined) return undefined;
  return target.vendor.occupancy(module, fn, target, {
    registers: totalVgprs ?? registers,
    scalarRegisters: sgprs,
    barriers,
    staticShared,
    dynamicShared,
    threads,
    llcKnowsThreads: threadsFrom !== "comment" && threadsFrom !== "triton",
    llcWaves,
  });
}

/** In the file's mode, behind all that the user waits for. The file must be configured. Rejects when the round ends. */
export async function measure(file: OpenFile, fn: FunctionEntity): Promise<Resources> {
  const { module, shipped } = file;
  const { signal, on: asShipped } = shipped;
  const target = file.targets.of(fn)!;
  const tools = shipped.tools("background");
  const reached = [...reachedFrom(module, fn)];
  const why = asShipped ? undefined : whyShip(module, reached, target, file.uri);
  const linked = await shipped.linked(fn, asShipped, "background");
  signal.throwIfAborted();
  const { llvmVersion, error, lines } = linked.compiled;
  const known = { target, llvmVersion, asShipped, whyShip: why };
  if (error || !linked.variant || !tools) return { ...known, error: error ?? "It does not compile.", loops: [] };

  const [counted, launch] = await Promise.all([
    usageOf(file, fn, linked, tools),
    target.vendor.isKernel(module, fn) ? launchOf(file, fn, target, reached) : undefined,
  ]);
  signal.throwIfAborted();
  if (counted.kind === "rejected") return { ...known, error: counted.reason, loops: [] };
  const loops = machineLoops(lines, target.vendor.name);
  if (counted.kind === "uncounted") return { ...known, uncounted: counted.reason, launch, loops };
  const { usage } = counted;
  if (usage.spillStoreBytes !== undefined && loops.length > 0) {
    const sources = byTag(reached.filter((each): each is FunctionEntity => each.kind === "function" && each.defined));
    const sass = usage.spillStoreBytes > 0 ? await disassemble(linked.variant.output, fn, sources, tools) : undefined;
    signal.throwIfAborted();
    if (sass?.kind !== "none") countSpills(loops, lines, sass?.lines ?? []);
  }
  return { ...known, usage, launch, loops, occupancy: launch && occupancyOf(file, fn, target, usage, launch) };
}

export type Progress = (done: number, total: number, subject: string) => void;

/** A few at a time, so that a library's slices are not all in memory at once. */
export async function measureAll(
  file: OpenFile,
  functions: readonly FunctionEntity[],
  progress?: Progress,
): Promise<Resources[]> {
  const results: Resources[] = [];
  const { signal } = file.shipped;
  let done = 0;
  const queue = functions.entries();
  const work = async (): Promise<void> => {
    for (const [index, fn] of queue) {
      signal.throwIfAborted();
      results[index] = await measure(file, fn);
      progress?.(++done, functions.length, fn.id!);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}
