import type { GpuRule } from "../../rule";

export const FEATURE_RULES: readonly GpuRule[] = [];
