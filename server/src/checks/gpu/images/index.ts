import type { GpuRule } from "../../rule";
import { dmaskMismatch } from "./dmask-mismatch";
import { dmaskUnusedChannels } from "./dmask-unused-channels";

export const IMAGE_RULES: readonly GpuRule[] = [dmaskMismatch, dmaskUnusedChannels];
