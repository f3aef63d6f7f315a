// Gives what cudaOccMaxActiveBlocksPerMultiprocessor gives for a kernel that has opted in to its shared memory.
import { alignedTo } from "../../ir/layout";
import { limitersAt, type Occupancy } from "../occupancy";
import { MOST_THREADS, multiprocessorOf, REGISTERS, smOf } from "./limits";

const WARP = 32;

const FIRST_LIMITED_BY_BARRIERS = 90;

export interface NvidiaLaunch {
  readonly registers: number;
  /** Static and dynamic together, in bytes. */
  readonly shared: number;
  readonly barriers: number;
  readonly threads: number;
}

export function nvidiaOccupancy(cpu: string, launch: NvidiaLaunch): Occupancy | undefined {
  const sm = multiprocessorOf(cpu);
  if (!sm) return undefined;
  const { registers, shared, barriers, threads } = launch;
  const warps = Math.ceil(threads / WARP);
  const { perMultiprocessor, partitions, unit } = REGISTERS;
  const perPartition = Math.floor(perMultiprocessor / partitions / alignedTo(registers * WARP, unit));
  const allowed = {
    registers: Math.floor((perPartition * partitions) / warps),
    shared: Math.floor(sm.shared / alignedTo(shared + sm.sharedReserved, sm.sharedUnit)),
    barriers: smOf(cpu) >= FIRST_LIMITED_BY_BARRIERS ? Math.floor(sm.barriers / barriers) : Infinity,
    blocks: sm.blocks,
    "block-size": threads > MOST_THREADS ? 0 : Math.floor(sm.warps / warps),
  };
  const blocks = Math.min(...Object.values(allowed));
  const waves = blocks * warps;
  return { waves, most: sm.warps, limiters: waves === sm.warps ? [] : limitersAt(blocks, allowed) };
}
