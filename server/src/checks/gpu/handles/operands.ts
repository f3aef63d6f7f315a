import { originsOf, type Origins } from "../../../analysis/origins";
import type { Instruction, Value } from "../../../ir/syntax";
import {
  handleUseOf,
  symbolOf,
  type HandleKind,
  type HandleSymbol,
  type HandleUse,
} from "../../../targets/nvptx/handles";
import type { Target } from "../../../targets/target";
import type { FunctionContext } from "../../rule";

export interface HandleOperand extends Origins {
  readonly instruction: Instruction;
  readonly use: HandleUse;
  readonly value: Value;
  readonly wants: HandleKind;
  /** The distinct symbols among its sources. */
  readonly symbols: readonly HandleSymbol[];
}

export function operandsOf(
  { module, fn, body }: Omit<FunctionContext, "llvmVersion">,
  instruction: Instruction,
): HandleOperand[] {
  const use = handleUseOf(instruction);
  return (use?.operands ?? []).map(({ value, wants }) => {
    const origins = originsOf(body, value);
    const all = origins.sources.flatMap((source) => symbolOf(module, fn, source) ?? []);
    const symbols = [...new Map(all.map((symbol) => [symbol.id, symbol])).values()];
    return { ...origins, instruction, use: use!, value, wants, symbols };
  });
}

/** Every texture, surface and sampler operand in a function. */
export function handleOperands(context: FunctionContext & { readonly target: Target }): HandleOperand[] {
  if (context.target.vendor.images !== "handles" || !context.fn.text.includes("@llvm.nvvm.")) return [];
  return context.body.instructions.filter(handleUseOf).flatMap((instruction) => operandsOf(context, instruction));
}
