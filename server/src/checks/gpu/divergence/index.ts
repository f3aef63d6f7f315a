import type { GpuRule } from "../../rule";

export const DIVERGENCE_RULES: readonly GpuRule[] = [];
