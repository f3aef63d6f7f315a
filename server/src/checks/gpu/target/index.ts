import type { GpuRule } from "../../rule";
import { flagLeftOut } from "./flag-left-out";
import { foreignAnnotations } from "./foreign-annotations";
import { foreignDataLayout } from "./foreign-data-layout";
import { foreignTargetCpu } from "./foreign-target-cpu";
import { gpuirComment } from "./gpuir-comment";
import { ptxVersion } from "./ptx-version";
import { unknownGpu } from "./unknown-gpu";
import { unloweredDump } from "./unlowered-dump";

export const TARGET_RULES: readonly GpuRule[] = [
  unknownGpu,
  ptxVersion,
  flagLeftOut,
  gpuirComment,
  foreignDataLayout,
  foreignTargetCpu,
  foreignAnnotations,
  unloweredDump,
];
