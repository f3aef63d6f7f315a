// Measured with llc 14 to 22 and ptxas 13.
import type { MemoryModel } from "../memory";

export const NVPTX_MEMORY: MemoryModel = {
  disjoint: [[1], [3, 7], [4], [5]],
  rejectsConstantStores: true,
  allocaSpaces: [0, 5],
  allocaCheckedSince: Infinity,
  rejectsSharedZeros: false,
  rejectsUnknownScopes: false,
  rejectsForeignConventions: false,
  rejectsPlainKernelCalls: true,
  symbol: /^(?!WARP_SZ$)(?:[a-zA-Z][\w$]*|[_$%][\w$]+)$/,
  stack: () => 512 * 1024,
};
