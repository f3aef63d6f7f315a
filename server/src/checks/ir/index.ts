import type { IrRule } from "../rule";
import { branchToEntry } from "./branch-to-entry";
import { callMismatch } from "./call-mismatch";
import { dominance } from "./dominance";
import { duplicateName } from "./duplicate-name";
import { inexactFloat } from "./inexact-float";
import { invalidCast } from "./invalid-cast";
import { invalidOperand } from "./invalid-operand";
import { missingTerminator } from "./missing-terminator";
import { newSyntax } from "./new-syntax";
import { oldDebugField } from "./old-debug-field";
import { oldSyntax } from "./old-syntax";
import { overLimit } from "./over-limit";
import { phiPredecessors } from "./phi-predecessors";
import { returnType } from "./return-type";
import { severalModules } from "./several-modules";
import { syntax } from "./syntax";
import { typeMismatch } from "./type-mismatch";
import { undeclaredIntrinsic } from "./undeclared-intrinsic";
import { undefinedName } from "./undefined-name";
import { undefinedValue } from "./undefined-value";
import { unknownAttribute } from "./unknown-attribute";
import { unreachableBlock } from "./unreachable-block";
import { unusedValue } from "./unused-value";

export const IR_RULES: readonly IrRule[] = [
  syntax,
  severalModules,
  overLimit,
  undefinedValue,
  undefinedName,
  duplicateName,
  missingTerminator,
  typeMismatch,
  invalidOperand,
  invalidCast,
  returnType,
  callMismatch,
  phiPredecessors,
  branchToEntry,
  dominance,
  unusedValue,
  unreachableBlock,
  inexactFloat,
  unknownAttribute,
  undeclaredIntrinsic,
  oldSyntax,
  oldDebugField,
  newSyntax,
];
