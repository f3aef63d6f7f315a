import type { GpuRule } from "../../rule";

export const IMAGE_RULES: readonly GpuRule[] = [];
