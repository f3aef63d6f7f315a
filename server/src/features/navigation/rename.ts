import type { WorkspaceEdit } from "vscode-languageserver-types";
import type { Edit } from "../../ir/edits";
import { positionOf, rangeIn, type Position, type Range } from "../../ir/lines";
import type { Module } from "../../ir/module";
import { numberOf } from "../../ir/names";
import {
  definitionsOf,
  mayNameNumberedGlobal,
  occurrenceAt,
  occurrencesIn,
  occurrencesOf,
  type Occurrence,
} from "../../ir/occurrences";
import { idOfTyped, respell, respellPredecessors } from "../../ir/respell";
import type { OpenFile } from "../../workspace/open-file";
import { textEdits } from "../diagnostics";
import { renumber } from "../formatting/renumber";
import { Refusal } from "../refusal";

const LARGEST_NUMBER = 2 ** 32 - 2;

export function prepareRename({ module }: OpenFile, position: Position): { range: Range; placeholder: string } | null {
  const occurrence = occurrenceAt(module, position);
  return occurrence ? { range: rangeIn(occurrence.entity, occurrence), placeholder: occurrence.id.slice(1) } : null;
}

/** Throws a `Refusal` for a name that cannot be given. */
export function rename(file: OpenFile, position: Position, newName: string): WorkspaceEdit {
  const { module } = file;
  const old = occurrenceAt(module, position);
  if (!old) throw new Refusal("There is no name here to rename.");
  const typed = newName.trim();
  const id = idOfTyped(old.id.charAt(0), old.kind === "label" && typed.endsWith(":") ? typed.slice(0, -1) : typed);
  if (id === old.id) return { changes: {} };
  if (id === undefined) {
    const rule = `A name here may start with ${old.id.charAt(0)} but no other sigil, is not empty, and has quotes only around all of it.`;
    throw new Refusal(`'${typed}' cannot be a name. ${rule}`);
  }
  const refusal = wrongForm(old, id) ?? hiddenNumber(module, old) ?? collision(module, old, id);
  if (refusal) throw new Refusal(refusal);
  const edits = editsFor(module, old, id);
  if (!edits) {
    const reason = `Naming ${old.id} renumbers the values after it, but ${old.owner?.id} uses a number that has no single definition.`;
    throw new Refusal(`${reason} Mend that first.`);
  }
  return { changes: { [file.uri]: textEdits(file, edits) ?? [] } };
}

function wrongForm({ kind, id: old }: Occurrence, id: string): string | undefined {
  const number = numberOf(id);
  if (kind === "attributes" || kind === "summary" || (kind === "metadata" && numberOf(old) >= 0)) {
    return number >= 0 && number <= LARGEST_NUMBER ? undefined : `${old} can only get another number, not ${id}.`;
  }
  if (number >= 0)
    return `${id} is a number, and those follow from the order of the text. Choose a name, such as ${id.charAt(0)}v${number}.`;
  if (kind === "metadata" && id.includes('"'))
    return "Named metadata takes only letters, digits and the signs - $ . _ in its name.";
  return undefined;
}

/** `@""` takes the next number, by which its uses go. */
function hiddenNumber(module: Module, { kind, id }: Occurrence): string | undefined {
  if (kind !== "global" || (numberOf(id) < 0 && id !== '@""') || !module.lookup('@""')) return undefined;
  return `@"" gets its number from the globals before it, so this would change what the numbers mean. Write its number first.`;
}

function collision(module: Module, old: Occurrence, id: string): string | undefined {
  const wanted = { ...old, id };
  // An attribute group that is not defined is an empty one, whose users would gain attributes.
  const [taken] = old.kind === "attributes" ? occurrencesOf(module, wanted) : definitionsOf(module, wanted);
  if (!taken) return undefined;
  const line = positionOf(taken.entity, taken.start).line + 1;
  return `${id} is already taken in ${old.owner?.id ?? "this file"}, on line ${line}. Choose another.`;
}

function editsFor(module: Module, old: Occurrence, id: string): Edit[] | undefined {
  const local = definitionsOf(module, old)[0]?.local;
  const isNumbered = numberOf(old.id) >= 0;
  if (old.owner && local && isNumbered) return renumber(module, old.owner, { local, id });

  const edits = occurrencesOf(module, old).map((each) => respell(each, id));
  if (old.owner && local) return [...edits, ...respellPredecessors(old.owner, new Map([[local, id]]))];
  if (old.kind !== "global") return edits;
  // A bare `comdat` means the comdat of its owner's name, which it must now spell out.
  const implied = module
    .lookupAll(old.id)
    .flatMap((entity) => occurrencesIn(module, entity, { start: 0, end: 0 }))
    .filter(({ kind, entity, start }) => kind === "comdat" && entity.text[start] !== "$")
    .map((each) => respell(each, each.id));
  return [...edits, ...implied, ...(isNumbered ? closingGap(module, numberOf(old.id)) : [])];
}

/** Older versions of LLVM let numbered globals skip no number. */
function closingGap(module: Module, gap: number): Edit[] {
  if (!module.lookup(`@${gap + 1}`)) return [];
  return module.entities
    .filter(mayNameNumberedGlobal)
    .flatMap((entity) => occurrencesIn(module, entity))
    .filter(({ kind, id }) => kind === "global" && numberOf(id) > gap)
    .map((each) => respell(each, `@${numberOf(each.id) - 1}`));
}
