// llc gives the occupancy. This adds the LDS that only the launch knows of, and finds the limiter.
import { limitersAt, roundUp, type Occupancy } from "../occupancy";
import { impliedFeatures } from "./features";
import { limits, simdOf, type Simd } from "./limits";

const SIMDS = 4;

export function wavesByVgprs(count: number, { waves, registers, registerUnit }: Simd): number {
  return Math.min(waves, Math.max(1, Math.floor(registers / roundUp(count, registerUnit))));
}

/** From GFX10 on, every wave has its own SGPRs. */
export function wavesBySgprs(count: number, generation: number): number {
  if (generation >= 10) return Infinity;
  const steps = generation >= 8 ? [80, 88, 100] : [48, 56, 64, 72, 80];
  return 10 - steps.filter((most) => count > most).length;
}

export interface AmdLaunch {
  /** llc's own figure. */
  readonly waves: number;
  /** With the AGPRs. */
  readonly registers: number;
  readonly scalarRegisters: number;
  readonly staticShared: number;
  readonly dynamicShared: number;
  readonly threads: number;
  /** Whether that size is from the attributes, by which llc has already counted the static LDS. */
  readonly llcKnowsThreads: boolean;
  readonly waveSize: number;
  /** Whether a work-group of GFX10 or later keeps to one compute unit of its pair. */
  readonly cuMode: boolean;
  /** The maximum in `"amdgpu-waves-per-eu"`. */
  readonly mostWaves: number | undefined;
}

export function amdOccupancy(cpu: string, launch: AmdLaunch): Occupancy {
  const { registers, staticShared, dynamicShared, threads, waveSize, cuMode } = launch;
  const simd = simdOf(cpu, waveSize);
  const features = impliedFeatures(cpu);
  const generation = features?.has("gfx10-insts") ? 10 : features?.has("gfx8-insts") ? 8 : 7;
  const perGroup = limits(cpu).staticShared ?? Infinity;
  const hasPairs = generation >= 10 && !features?.has("gfx1250-insts");
  const pool = hasPairs && !cuMode ? 2 * perGroup : perGroup;
  const shared = staticShared + dynamicShared;
  const groups = shared > perGroup ? 0 : Math.floor(pool / shared);
  const byShared = Math.ceil((groups * Math.ceil(threads / waveSize)) / (hasPairs && cuMode ? SIMDS / 2 : SIMDS));
  const waves = dynamicShared > 0 || !launch.llcKnowsThreads ? Math.min(launch.waves, byShared) : launch.waves;
  if (waves === simd?.waves) return { waves, most: waves, limiters: [] };
  const limiters = limitersAt(waves, {
    registers: simd ? wavesByVgprs(registers, simd) : Infinity,
    "scalar-registers": wavesBySgprs(launch.scalarRegisters, generation),
    shared: byShared,
    attribute: launch.mostWaves ?? Infinity,
  });
  return { waves, most: simd?.waves, limiters: limiters.length > 0 || !simd ? limiters : ["block-size"] };
}
