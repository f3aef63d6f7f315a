import { DIVERGENCE_RULES } from "./gpu/divergence";
import { FEATURE_RULES } from "./gpu/features";
import { HANDLE_RULES } from "./gpu/handles";
import { IMAGE_RULES } from "./gpu/images";
import { INTRINSIC_RULES } from "./gpu/intrinsics";
import { KERNEL_RULES } from "./gpu/kernels";
import { LIMIT_RULES } from "./gpu/limits";
import { MEMORY_RULES } from "./gpu/memory";
import { TARGET_RULES } from "./gpu/target";
import type { GpuRule } from "./rule";

export { IR_RULES } from "./ir";

export const GPU_RULES: readonly GpuRule[] = [
  ...INTRINSIC_RULES,
  ...TARGET_RULES,
  ...HANDLE_RULES,
  ...IMAGE_RULES,
  ...FEATURE_RULES,
  ...DIVERGENCE_RULES,
  ...MEMORY_RULES,
  ...LIMIT_RULES,
  ...KERNEL_RULES,
];
