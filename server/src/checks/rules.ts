import * as gpu from "./gpu";
import type { GpuRule } from "./rule";

export { IR_RULES } from "./ir";

export const GPU_RULES: readonly GpuRule[] = Object.values(gpu).flat();
