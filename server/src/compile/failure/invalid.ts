// Finds what the IR verifier's complaints are about. It prints values renumbered and names no function, so a second run
// marks every instruction, and has the verifier itself print its numbers for the metadata.
import { bodyOf } from "../../ir/body";
import { Module } from "../../ir/module";
import { idOfQuoted } from "../../ir/names";
import { calleeOf, nextNumber } from "../../ir/queries";
import type { Entity } from "../../ir/syntax";
import { signatureOf, type Complaint } from "./stderr";
import { metadataSuspects, numberedMetadata, type Culprit, type Rewrite, type Suspect } from "./suspects";
import type { Trial } from "./trial";

export interface Blamed {
  readonly complaint: Complaint;
  readonly culprit: Culprit | undefined;
}

/** The kind of an attachment is the one thing on an instruction that LLVM prints as it was written. */
const MARK = /, !gpuir\.(\d+) !\d+/;
const LEGEND = "gpuir.legend";

/** A node that nothing refers to is never verified, and must stay so. */
function reachableMetadata(module: Module): Entity[] {
  const numbered = new Set(numberedMetadata(module));
  const reached = new Set(module.entities.filter((entity) => !numbered.has(entity)));
  for (const entity of reached) {
    const body = entity.kind === "function" ? bodyOf(entity) : undefined;
    for (const { names } of [entity, ...(body?.instructions ?? []), ...(body?.records ?? [])]) {
      for (const { kind, id } of names) {
        const node = kind === "metadata" ? module.lookup(id) : undefined;
        if (node) reached.add(node);
      }
    }
  }
  return [...reached].filter((entity) => numbered.has(entity));
}

/** Lists the nodes in an entry that the verifier rejects and so prints, each under the number that it gave it. */
function legendOf(module: Module, nodes: readonly Entity[], complaints: readonly Complaint[]): Rewrite[] {
  const last = module.entities.at(-1)!;
  const list = complaints.some(({ words }) => words.includes("llvm.ident")) ? "llvm.commandline" : "llvm.ident";
  const id = `!${nextNumber(module, "!")}`;
  const text = `\n!${list} = !{${id}}\n${id} = !{!"${LEGEND}", ${nodes.map((node) => node.id).join(", ")}}\n`;
  return nodes.length === 0 ? [] : [{ entity: last, start: last.text.length, end: last.text.length, text }];
}

function readLegend(nodes: readonly Entity[], complaints: readonly Complaint[]): Map<string, Entity> {
  const line = complaints.flatMap(({ details }) => details).find((each) => each.includes(`!"${LEGEND}"`));
  const [legend] = new Module(line ?? "").entities;
  const elements = legend?.kind === "metadata" && legend.node?.kind === "tuple" ? legend.node.elements.slice(1) : [];
  const byPrinted = new Map<string, Entity>();
  for (const [index, element] of elements.entries()) {
    // A `!DIExpression` has no number, and is spelt out.
    const printed = line!.slice(element.offset, element.offset + element.length);
    const node = nodes[index];
    if (node && !byPrinted.has(printed)) byPrinted.set(printed, node);
  }
  return byPrinted;
}

function globalIn(module: Module, line: string): Entity | undefined {
  const [, quoted, bare] = /@(?:"([^"]*)"|([-\w$.]+))/.exec(line) ?? [];
  if (quoted !== undefined) return module.lookup(idOfQuoted("@", quoted));
  if (bare === undefined) return undefined;
  // LLVM respells an overloaded intrinsic's suffixes as it reads.
  const stem = bare.startsWith("llvm.") ? `@${bare.replace(/(?:\.(?:p|i|b?f|v|nxv)\d\w*)+$/, "")}` : undefined;
  return module.lookup(`@${bare}`) ?? (stem ? module.entities.find(({ id }) => id?.startsWith(stem)) : undefined);
}

/** Of an instruction that does not dominate a use, the use is at fault, and it is printed last. */
function printedCulprit(
  { words, details }: Complaint,
  module: Module,
  instructions: readonly Culprit[],
  nodes: ReadonlyMap<string, Entity>,
): Culprit | undefined {
  const marked = details.flatMap((line) => instructions[Number(MARK.exec(line)?.[1])] ?? []);
  if (marked.length > 0) return /dominate|mismatched alloca/.test(words) ? marked.at(-1) : marked[0];
  for (const line of details) {
    const entity = line.startsWith("!") ? nodes.get(line.split(" = ", 1)[0]!) : globalIn(module, line);
    if (!entity) continue;
    // A call that LLVM upgraded has lost its mark.
    const isCall = (each: Culprit): boolean => each.kind === "instruction" && calleeOf(each.instruction) === entity.id;
    return (line.startsWith("  ") ? instructions.find(isCall) : undefined) ?? { kind: "entity", entity };
  }
  return undefined;
}

/** What each of the verifier's complaints is about, as far as that can be found. */
export async function blameInvalid(trial: Trial, complaints: readonly Complaint[]): Promise<Blamed[]> {
  const { module } = trial;
  const instructions = module.functions.flatMap((entity) =>
    bodyOf(entity).instructions.map((instruction) => ({ kind: "instruction" as const, entity, instruction })),
  );
  const gone = new Set(Array.from(trial.removed, ({ removal: { entity, end } }) => `${entity.id} ${end}`));
  const marks = instructions.flatMap(({ entity, instruction: { end } }, index) =>
    gone.has(`${entity.id} ${end}`) ? [] : { entity, start: end, end, text: `, !gpuir.${index} !{}` },
  );
  const printsNodes = complaints.some(({ details }) => details.some((line) => line.startsWith("!")));
  const nodes = printsNodes ? reachableMetadata(module) : [];
  const again = (await trial.complaintsAfter([...marks, ...legendOf(module, nodes, complaints)])) ?? [];
  const byPrinted = readLegend(nodes, again);

  const marked = new Map<string, Complaint[]>();
  for (const each of again.toReversed()) {
    const twins = marked.get(each.words);
    if (twins) twins.push(each);
    else marked.set(each.words, [each]);
  }
  const blamed: Blamed[] = [];
  let metadata: Suspect[] | undefined;
  const hopeless = new Set<string>();
  for (const complaint of complaints) {
    let culprit = printedCulprit(marked.get(complaint.words)?.pop() ?? complaint, module, instructions, byPrinted);
    const signature = signatureOf(complaint);
    if (!culprit && !hopeless.has(signature)) {
      const inCode = trial.suspects.filter(({ entity }) => entity.kind !== "metadata");
      const inMetadata = (metadata ??= metadataSuspects(module)).filter((each) => !trial.removed.has(each));
      const suspect = (await trial.shrink(complaint, inCode)) ?? (await trial.shrink(complaint, inMetadata));
      if (suspect) trial.removed.add(suspect);
      else hopeless.add(signature);
      culprit = suspect;
    }
    if (culprit || !blamed.some((each) => each.complaint.words === complaint.words))
      blamed.push({ complaint, culprit });
  }
  return blamed;
}
