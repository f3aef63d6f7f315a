import type { GpuRule } from "../../rule";
import { handleKind } from "./handle-kind";
import { textureMode } from "./texture-mode";
import { unannotatedHandle } from "./unannotated-handle";

export const HANDLE_RULES: readonly GpuRule[] = [handleKind, unannotatedHandle, textureMode];
