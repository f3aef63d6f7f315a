// Measured with llc 14 to 22.
import type { MemoryModel } from "../memory";
import { impliedFeatures } from "./features";

export const AMDGPU_MEMORY: MemoryModel = {
  disjoint: [[1, 4, 6], [2], [3], [5]],
  rejectsConstantStores: false,
  allocaSpaces: [5],
  allocaCheckedSince: 21,
  rejectsSharedZeros: true,
  rejectsUnknownScopes: true,
  rejectsForeignConventions: true,
  rejectsPlainKernelCalls: false,
  symbol: undefined,
  // A wave's scratch size must fit a register field whose width and unit go by generation.
  stack(cpu, waveSize) {
    const has = (feature: string): boolean => impliedFeatures(cpu)?.has(feature) ?? false;
    const [bits, unit] = has("gfx12-insts") ? [18, 256] : has("gfx11-insts") ? [15, 256] : [13, 1024];
    return ((2 ** bits - 1) * unit) / waveSize;
  },
};
