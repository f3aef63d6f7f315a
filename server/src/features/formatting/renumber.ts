// Gives a function's unnamed values the numbers that LLVM would.
import { CodeActionKind, type CodeAction } from "vscode-languageserver-types";
import { terminatorOf } from "../../analysis/control-flow";
import { dominatorTree, type DominatorTree } from "../../analysis/dominance";
import { bodyOf, isImplied } from "../../ir/body";
import { derived } from "../../ir/derived";
import type { Edit } from "../../ir/edits";
import { positionOf, type Range } from "../../ir/lines";
import type { Module } from "../../ir/module";
import { numberOf } from "../../ir/names";
import { mayAddressBlocks, occurrencesIn, type Occurrence } from "../../ir/occurrences";
import { instructionAt, sameType, spanOfLocal, typeOf } from "../../ir/queries";
import { respell, respellPredecessors, spellOut } from "../../ir/respell";
import type { Block, Body, FunctionEntity, Instruction, Local } from "../../ir/syntax";
import type { OpenFile } from "../../workspace/open-file";
import { diagnosticOf, textEdits } from "../diagnostics";

const TITLE = "Renumber unnamed values";

export function renumberActions(file: OpenFile, range: Range): CodeAction[] {
  const { entity } = file.module.at(range.start);
  const known = entity.kind === "function" && entity.defined ? renumbering(file.module, entity) : undefined;
  const changes = known && textEdits(file, known.edits);
  if (!changes?.length) return [];
  const edit = { changes: { [file.uri]: changes } };
  const lines = new Set(known!.faults.map((offset) => positionOf(entity, offset).line));
  const diagnostics = file
    .findings()
    .filter(({ severity, range: { start } }) => severity === "error" && lines.has(start.line))
    .filter(({ range: { start, end } }) => start.line <= range.end.line && range.start.line <= end.line)
    .map((finding) => diagnosticOf(file, finding));
  const source = { title: TITLE, kind: `${CodeActionKind.Source}.renumber`, edit };
  if (diagnostics.length === 0) return [source];
  return [{ title: TITLE, kind: CodeActionKind.QuickFix, diagnostics, isPreferred: true, edit }, source];
}

/** `faults` are the offsets at which a numbering error can be reported. For older versions of LLVM, a gap is one too. */
const renumbering = derived((module, fn: FunctionEntity) => {
  const [first] = newNumbers(fn).keys();
  const edits = first && renumber(module, fn);
  if (!edits) return undefined;
  const faults = [first, ...bodyOf(fn).misnamed.filter(isNumbered)].map((local) => spanOfLocal(local).start);
  return { edits, faults };
});

const isNumbered = ({ id }: Local): boolean => id !== undefined && numberOf(id) >= 0;

function numberedIn(fn: FunctionEntity): Local[] {
  const inBody = bodyOf(fn).blocks.flatMap((block) => [block, ...block.instructions]);
  return [...fn.parameters, ...inBody].filter(isNumbered);
}

/** Only the locals whose number changes. */
function newNumbers(fn: FunctionEntity, leaving?: Local): Map<Local, string> {
  const ids = new Map<Local, string>();
  numberedIn(fn)
    .filter((local) => local !== leaving)
    .forEach((local, number) => numberOf(local.id!) !== number && ids.set(local, `%${number}`));
  return ids;
}

/**
 * With `naming`, one of the values also gets a name. Undefined if some use of a number cannot be traced to its
 * definition, since new numbers would then tie it to the wrong one in silence.
 */
export function renumber(
  module: Module,
  fn: FunctionEntity,
  naming?: { local: Local; id: string },
): Edit[] | undefined {
  if (fn.problem) return undefined;
  const ids = newNumbers(fn, naming?.local);
  const edits: Edit[] = [];
  if (naming) ids.set(naming.local, naming.id);
  if (naming && isImplied(naming.local)) edits.push(spellOut(fn, naming.local, naming.id));

  const tracer = new Tracer(module, fn);
  for (const occurrence of [...occurrencesIn(module, fn), ...addressesElsewhere(module, fn)]) {
    if (occurrence.owner !== fn || numberOf(occurrence.id) < 0) continue;
    const local = tracer.definitionOf(occurrence);
    if (!local) return undefined;
    const id = ids.get(local) ?? local.id!;
    if (id !== occurrence.id) edits.push(respell(occurrence, id));
  }
  return [...edits, ...respellPredecessors(fn, ids)];
}

/** The `blockaddress` uses of the function's blocks in other entities. */
function addressesElsewhere(module: Module, fn: FunctionEntity): Occurrence[] {
  return module.entities
    .filter((entity) => entity !== fn && mayAddressBlocks(entity))
    .flatMap((entity) => occurrencesIn(module, entity));
}

/** Tells which of the locals that share a number is meant, as happens when a line is inserted. */
class Tracer {
  readonly #body: Body;
  readonly #locals = new Map<string, Local[]>();
  #tree: DominatorTree | undefined;

  constructor(
    private readonly module: Module,
    private readonly fn: FunctionEntity,
  ) {
    this.#body = bodyOf(fn);
    for (const local of numberedIn(fn)) {
      const others = this.#locals.get(local.id!);
      if (others) others.push(local);
      else this.#locals.set(local.id!, [local]);
    }
  }

  definitionOf({ entity, id, kind, defines, start }: Occurrence): Local | undefined {
    const all = this.#locals.get(id) ?? [];
    if (defines) return all.find((local) => !isImplied(local) && spanOfLocal(local).start === start);
    const user = entity === this.fn ? instructionAt(this.#body, start + 1) : undefined;
    if (kind === "label") return this.#block(id, user);
    if (user?.problem && all.length === 1) return all[0];
    const values = all.filter((local) => local.kind !== "block");
    return values.length > 1 && user ? this.#value(values, user, start) : values[0];
  }

  #block(id: string, user?: Instruction): Block | undefined {
    const named = this.#body.locals.get(id);
    const blocks = (this.#locals.get(id) ?? [named]).filter((local) => local?.kind === "block");
    if (blocks.length > 0) {
      const written = preferring(blocks, (block) => !isImplied(block));
      return written.length === 1 ? written[0] : undefined;
    }
    // A new unnamed parameter moves the entry block's number, which phis still use.
    const [entry] = this.#body.blocks;
    if (user?.opcode !== "phi" || !entry || !isImplied(entry)) return undefined;
    const { id: own } = this.#body.blocks[user.block]!;
    const isMissed =
      terminatorOf(entry)?.labels.some((each) => each.id === own) && !user.labels.some((each) => each.id === entry.id);
    return isMissed ? entry : undefined;
  }

  /** The nearest one of the right type that dominates the use. */
  #value(values: Local[], user: Instruction, start: number): Local | undefined {
    const index = user.operands.findIndex(({ offset }) => user.start + offset === start);
    const type = user.operands[index]?.type;
    // A phi reads its value at the end of the block that it comes from.
    const from = user.opcode === "phi" ? this.#block(user.labels[index]?.id ?? "", user) : undefined;
    const block = from?.index ?? user.block;
    const tree = (this.#tree ??= dominatorTree(
      this.#body.blocks.map(
        (each) => terminatorOf(each)?.labels.flatMap(({ id }) => this.#block(id)?.index ?? []) ?? [],
      ),
    ));
    const blockOf = (local: Local): number => (local.kind === "instruction" ? local.block : 0);
    const dominates = (local: Local): boolean =>
      blockOf(local) === block
        ? !!from || spanOfLocal(local).start < user.start
        : tree.dominates(blockOf(local), block);

    let likely = preferring(values, dominates);
    likely = preferring(likely, (local) => !type || sameType(this.module, typeOf(this.module, local), type));
    likely = preferring(likely, (local) => !isImplied(local));
    return likely.toSorted((a, b) => tree.rank[blockOf(a)]! - tree.rank[blockOf(b)]!).at(-1);
  }
}

function preferring<T>(list: T[], test: (each: T) => boolean): T[] {
  const passed = list.filter(test);
  return passed.length > 0 ? passed : list;
}
