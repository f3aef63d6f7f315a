import type { GpuRule } from "../../rule";

export const MEMORY_RULES: readonly GpuRule[] = [];
