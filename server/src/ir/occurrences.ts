// Which name stands where, and what defines it.
import { bodyOf, isImplied } from "./body";
import { Lexer, Token } from "./lexer";
import type { Position } from "./lines";
import type { Module } from "./module";
import { spanOf, type Located } from "./place";
import { instructionAt, spanOfLocal } from "./queries";
import type { Entity, FunctionEntity, Instruction, Local, Name, NameKind, Span } from "./syntax";
import { findToken } from "./tokens";

/** A name in the text. A label's definition has no sigil, and an implied comdat is just the word `comdat`. */
export interface Occurrence extends Located {
  readonly kind: NameKind;
  readonly id: string;
  readonly defines: boolean;
  /** The function that a local or label belongs to. In a `blockaddress`, that need not be `entity`. */
  readonly owner: FunctionEntity | undefined;
}

/** The span is the name, or for a local that has none, the code that takes its number. */
export interface Definition extends Located {
  /** Set for a parameter, result or block of `entity`. */
  readonly local: Local | undefined;
}

/** The name that the position is in or just after. */
export function occurrenceAt(module: Module, position: Position): Occurrence | undefined {
  const { entity, offset } = module.at(position);
  const isHere = ({ start, end }: Span): boolean => start <= offset && offset <= end;
  if (offset <= entity.end || entity.kind !== "function") return inHead(module, entity).findLast(isHere);
  const body = bodyOf(entity);
  const instruction = instructionAt(body, offset);
  if (instruction) return inInstruction(module, entity, instruction).findLast(isHere);
  const block = body.blocks.find(({ label }) => label && isHere(label));
  return block && definitionOf(entity, block);
}

/** Empty if nothing defines it. Only attribute groups and named metadata rightly have several. */
export function definitionsOf(module: Module, { id, owner }: Pick<Occurrence, "id" | "owner">): Definition[] {
  if (!owner) {
    return module
      .lookupAll(id)
      .flatMap((entity) => (entity.name ? { entity, ...spanOf(entity.name), local: undefined } : []));
  }
  const local = bodyOf(owner).locals.get(id);
  return local ? [{ entity: owner, ...spanOfLocal(local), local }] : [];
}

/** Every name in an entity, or in the statements that touch a span of it, in the order of the text. */
export function occurrencesIn(module: Module, entity: Entity, within?: Span): Occurrence[] {
  const touches = ({ start, end }: Span): boolean => !within || (start <= within.end && within.start <= end);
  const found = touches({ start: 0, end: entity.end }) ? inHead(module, entity) : [];
  if (entity.kind !== "function" || !entity.defined) return found;
  const { blocks, instructions, records } = bodyOf(entity);
  for (const block of blocks) {
    if (!touches(block)) continue;
    if (block.label) found.push(definitionOf(entity, block));
    for (const each of block.instructions) if (touches(each)) found.push(...inInstruction(module, entity, each));
  }
  if (instructions.length > 0 && records.length === 0) return found;
  for (const record of records) if (touches(record)) found.push(...inInstruction(module, entity, record));
  return found.sort(byStart);
}

const byStart = (a: Span, b: Span): number => a.start - b.start;

function definitionOf(fn: FunctionEntity, local: Local): Occurrence {
  const kind = local.kind === "block" ? "label" : "local";
  return { entity: fn, ...spanOfLocal(local), kind, id: local.id!, defines: true, owner: fn };
}

function use(module: Module, entity: Entity, name: Name, statement: Entity | Instruction): Occurrence {
  const start = name.offset + (statement.kind === "instruction" ? statement.start : 0);
  const { id } = name;
  let { kind } = name;
  const fn = entity.kind === "function" ? entity : undefined;
  // In text that could not be parsed, `%T` may be a type as well as a value.
  const isType = statement.problem && kind === "local" && module.lookup(id) && !(fn && bodyOf(fn).locals.has(id));
  if (isType || (kind === "local" && !fn)) kind = "type";
  const owner = kind === "local" || kind === "label" ? fn : undefined;
  return { entity, start, end: start + name.length, kind, id, defines: false, owner };
}

function inInstruction(module: Module, fn: FunctionEntity, instruction: Instruction): Occurrence[] {
  const found = instruction.names.map((name) => use(module, fn, name, instruction));
  if (instruction.result && instruction.id !== undefined) found.unshift(definitionOf(fn, instruction));
  return withAddressedBlocks(module, found);
}

/** All of an entity but a function's body. */
function inHead(module: Module, entity: Entity): Occurrence[] {
  const found = withAddressedBlocks(
    module,
    entity.names.map((name) => use(module, entity, name, entity)),
  );
  const { name } = entity;
  if (!name) return found;
  found.push({ entity, ...spanOf(name), kind: name.kind, id: name.id, defines: true, owner: undefined });
  if (entity.kind === "function") {
    for (const parameter of entity.parameters) if (!isImplied(parameter)) found.push(definitionOf(entity, parameter));
  }
  if ((entity.kind === "function" || entity.kind === "global") && entity.keywords.includes("comdat")) {
    const span = findToken(entity, { start: name.offset, end: entity.end }, "comdat");
    const id = `$${name.id.slice(1)}`;
    if (span) found.push({ entity, ...span, kind: "comdat", id, defines: false, owner: undefined });
  }
  return found.sort(byStart);
}

/** Adds the block of each `blockaddress(@f, %block)` and `uselistorder_bb @f, %block`, which belongs to `@f`. */
function withAddressedBlocks(module: Module, found: Occurrence[]): Occurrence[] {
  let all = found;
  for (const { entity, kind, id, end } of found) {
    if (kind !== "global" || !/^\s*,\s*%/.test(entity.text.slice(end, end + 40))) continue;
    const lexer = new Lexer(entity.text, end);
    lexer.next();
    const label = { entity, start: lexer.start, end: lexer.end, id: lexer.text };
    const owner = module.lookupFunction(id);
    // Anywhere else, what follows the comma is a type or a phi's block, and the parser has noted it.
    if (!owner || lexer.kind !== Token.Local || found.some(({ start }) => start === label.start)) continue;
    all = [...all, { ...label, kind: "label" as const, defines: false, owner }].sort(byStart);
  }
  return all;
}
