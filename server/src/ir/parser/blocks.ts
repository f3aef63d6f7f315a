// Groups a body's statements into blocks, and gives unnamed values their numbers.
import { TERMINATORS } from "../keywords";
import { Locals } from "../locals";
import { numberOf } from "../names";
import type { Block, Body, FunctionEntity, Instruction, Local, Span } from "../syntax";
import { VOID } from "../types";
import { LABEL_MARK } from "./instruction";
import type { Statements } from "./statements";

interface OpenBlock extends Block {
  end: number;
  readonly instructions: Instruction[];
}

/** Whether the text gives the local no name or number. */
export function isImplied(local: Local): boolean {
  return !(local.kind === "block" ? local.label : local.kind === "parameter" ? local.name : local.result);
}

export function linkBlocks(fn: FunctionEntity, { list, close }: Statements): Body {
  const instructions: Instruction[] = [];
  const records: Instruction[] = [];
  const blocks: OpenBlock[] = [];
  const locals = new Locals();
  const misnamed: Local[] = [];
  let nextNumber = 0;
  let broken = close === undefined || fn.problem !== undefined;

  const define = (id: string, local: Local): void => {
    const number = numberOf(id);
    // A number past all so far cannot be taken yet, which spares most compilers' output a look-up.
    const first = number >= nextNumber ? undefined : locals.get(id);
    if (first || (number >= 0 && number < nextNumber)) misnamed.push(local);
    if (!first || isImplied(first)) locals.set(id, local);
    if (number >= nextNumber) nextNumber = number + 1;
  };
  const open = (start: number, written: string | undefined, label: Span | undefined): OpenBlock => {
    const id = written ?? `%${nextNumber}`;
    const end = label ? label.end + 1 : start;
    const block: OpenBlock = { kind: "block", start, end, id, label, index: blocks.length, instructions: [] };
    blocks.push(block);
    define(id, block);
    return block;
  };

  for (const parameter of fn.parameters) define(parameter.id, parameter);
  let current: OpenBlock | undefined;
  for (const each of list) {
    const { opcode, result, start } = each;
    if (opcode === LABEL_MARK) {
      current = open(start, result!.id === '%""' ? undefined : result!.id, { start, end: start + result!.length });
      continue;
    }
    if (each.problem) broken = true;
    if (opcode.charCodeAt(0) === 35 || opcode === "uselistorder") {
      each.block = current ? current.index : blocks.length;
      records.push(each);
      continue;
    }
    // Text that is not even an instruction must not start a block, which would take a number.
    current ??= opcode === "" && !result && blocks.length > 0 ? blocks.at(-1)! : open(start, undefined, undefined);
    each.index = instructions.length;
    each.block = current.index;
    each.id =
      result && result.id !== '%""' ? result.id : each.type === VOID || each.problem ? undefined : `%${nextNumber}`;
    if (each.id !== undefined) define(each.id, each);
    instructions.push(each);
    current.instructions.push(each);
    current.end = each.end;
    if (TERMINATORS.has(opcode)) current = undefined;
  }
  return { instructions, records, blocks, locals, misnamed, close, broken };
}
