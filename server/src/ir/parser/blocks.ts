// Groups a body's statements into blocks, and gives unnamed values their numbers.
import { Locals } from "../locals";
import { numberOf } from "../names";
import type { Block, Body, FunctionEntity, Instruction, Local, Span } from "../syntax";
import { VOID } from "../types";
import { Role, type Draft } from "./instruction";
import type { Statements } from "./statements";

interface OpenBlock extends Block {
  end: number;
  readonly instructions: Instruction[];
}

/** Whether the text gives the local no name or number. */
export function isImplied(local: Local): boolean {
  return !(local.kind === "block" ? local.label : local.kind === "parameter" ? local.name : local.result);
}

/** A body that is being put together. */
class Linker {
  instructions: Instruction[] = [];
  records: Instruction[] = [];
  blocks: OpenBlock[] = [];
  locals = new Locals();
  misnamed: Local[] = [];
  broken = false;
  #nextNumber = 0;
  #current: OpenBlock | undefined = undefined;

  start({ parameters }: FunctionEntity): void {
    for (let at = 0; at < parameters.length; at++) this.#define(parameters[at]!.id, parameters[at]!);
  }

  /** Starts from an earlier body that has no misnamed locals, as it was just after one of its instructions. */
  resume({ parameters }: FunctionEntity, earlier: Body, last: Draft): void {
    const block = earlier.blocks[last.block]!;
    const instructions = earlier.instructions.slice(block.instructions[0]!.index, last.index + 1);
    const current = { ...block, end: last.end, instructions };
    this.instructions = earlier.instructions.slice(0, last.index + 1);
    this.records = earlier.records.filter(({ start }) => start < last.start);
    this.blocks = (earlier.blocks as OpenBlock[]).slice(0, last.block).concat(current);
    this.locals = earlier.locals.upTo(last.start, last.nextNumber);
    for (const local of [...parameters, current]) this.locals.set(local.id, local);
    this.#nextNumber = last.nextNumber;
    this.#current = last.role === Role.Terminator ? undefined : current;
  }

  add(each: Draft): void {
    const { role, start } = each;
    const written = each.written === UNNAMED ? undefined : each.written;
    if (role === Role.Label) {
      this.#current = this.#open(start, written, { start, end: start + each.result!.length });
      return;
    }
    const { problem } = each;
    if (problem) this.broken = true;
    if (role === Role.Record) {
      each.block = this.#current ? this.#current.index : this.blocks.length;
      this.records.push(each);
      return;
    }
    const block = this.#current ?? this.#blockFor(each);
    const id = written ?? (each.type === VOID || problem ? undefined : `%${this.#nextNumber}`);
    if (id !== undefined) this.#define(id, each);
    each.id = id;
    each.index = this.instructions.push(each) - 1;
    each.block = block.index;
    each.nextNumber = this.#nextNumber;
    block.instructions.push(each);
    block.end = each.end;
    this.#current = role === Role.Terminator ? undefined : block;
  }

  /** Text that is not even an instruction must not start a block, which would take a number. */
  #blockFor({ opcode, written, start }: Draft): OpenBlock {
    const isStray = opcode === "" && written === undefined;
    return (isStray ? this.blocks.at(-1) : undefined) ?? this.#open(start, undefined, undefined);
  }

  #define(id: string, local: Local): void {
    const number = numberOf(id);
    // A number past all so far cannot be taken yet, which spares most compilers' output a look-up.
    const first = number >= this.#nextNumber ? undefined : this.locals.get(id);
    if (first || (number >= 0 && number < this.#nextNumber)) this.misnamed.push(local);
    if (!first || isImplied(first)) this.locals.set(id, local, number);
    if (number >= this.#nextNumber) this.#nextNumber = number + 1;
  }

  #open(start: number, written: string | undefined, label: Span | undefined): OpenBlock {
    const id = written ?? `%${this.#nextNumber}`;
    const end = label ? label.end + 1 : start;
    const block: OpenBlock = { kind: "block", start, end, id, label, index: this.blocks.length, instructions: [] };
    this.blocks.push(block);
    this.#define(id, block);
    return block;
  }
}

const UNNAMED = '%""';

/** `earlier` is the body from which the statements' `kept` were taken over. */
export function linkBlocks(fn: FunctionEntity, { list, close, kept }: Statements, earlier?: Body): Body {
  const linker = new Linker();
  let at = earlier?.misnamed.length === 0 ? kept : 0;
  while (at > 0 && list[at - 1]!.index < 0) at--;
  if (at > 0) linker.resume(fn, earlier!, list[at - 1]!);
  else linker.start(fn);
  for (; at < list.length; at++) linker.add(list[at]!);
  const { instructions, records, blocks, locals, misnamed } = linker;
  const broken = linker.broken || close === undefined || fn.problem !== undefined;
  return { instructions, records, blocks, locals, misnamed, close, broken };
}
