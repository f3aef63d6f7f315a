import type { GpuRule } from "../../rule";
import { foreignIntrinsic } from "./foreign-intrinsic";
import { immargNotConstant } from "./immarg-not-constant";
import { intrinsicSignature } from "./intrinsic-signature";
import { noLowering } from "./no-lowering";
import { removedIntrinsic } from "./removed-intrinsic";
import { unknownIntrinsic } from "./unknown-intrinsic";

export const INTRINSIC_RULES: readonly GpuRule[] = [
  unknownIntrinsic,
  removedIntrinsic,
  foreignIntrinsic,
  intrinsicSignature,
  immargNotConstant,
  noLowering,
];
