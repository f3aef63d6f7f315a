// What a grammar cannot tell from a name's spelling: parameter, value, label or type; function or variable; divergent.
import type { SemanticTokens, SemanticTokensDelta, SemanticTokensLegend } from "vscode-languageserver-types";
import { bodyOf } from "../../ir/body";
import { derived } from "../../ir/derived";
import { positionOf, type Range } from "../../ir/lines";
import type { Module } from "../../ir/module";
import { occurrencesIn, type Occurrence } from "../../ir/occurrences";
import type { Entity, Span } from "../../ir/syntax";
import { entitiesOnLines, spanWithin } from "../../ir/window";
import type { Target } from "../../targets/target";
import { uniformityOf } from "../../targets/threads";
import { eachEntity, type Cancellation } from "../../workspace/each-entity";
import type { OpenFile } from "../../workspace/open-file";

export const LEGEND: SemanticTokensLegend = {
  tokenTypes: ["variable", "parameter", "label", "function", "type"],
  tokenModifiers: ["declaration", "static", "readonly", "defaultLibrary", "divergent"],
};
const [VARIABLE, PARAMETER, LABEL, FUNCTION, TYPE] = [0, 1, 2, 3, 4];
const [DECLARATION, STATIC, READONLY, LIBRARY, DIVERGENT] = [1, 2, 4, 8, 16];

/** Five numbers a token: its offset's line within the entity, its column there, its length, type and modifiers. */
function tokensIn(module: Module, entity: Entity, target: Target | undefined, within?: Span): number[] {
  const fn = entity.kind === "function" ? entity : undefined;
  const locals = fn && bodyOf(fn).locals;
  const uniformity = fn?.defined && target ? uniformityOf(module, fn, target) : undefined;
  const classify = ({ kind, id }: Occurrence): [type: number, modifiers: number] | undefined => {
    if (kind === "type") return [TYPE, 0];
    if (kind === "label") return [LABEL, 0];
    if (kind === "local") {
      const local = locals?.get(id);
      if (!local || local.kind === "block") return local && [LABEL, 0];
      return [local.kind === "parameter" ? PARAMETER : VARIABLE, uniformity?.of(local) === "divergent" ? DIVERGENT : 0];
    }
    if (kind !== "global") return undefined;
    const global = module.lookup(id);
    if (global?.kind === "global") return [VARIABLE, STATIC | (global.form === "constant" ? READONLY : 0)];
    return id.startsWith("@llvm.") ? [FUNCTION, LIBRARY] : global && [FUNCTION, 0];
  };

  const tokens: number[] = [];
  for (const occurrence of occurrencesIn(module, entity, within)) {
    const { start, end, defines } = occurrence;
    const found = within && (end <= within.start || within.end <= start) ? undefined : classify(occurrence);
    if (!found) continue;
    const { line, character } = positionOf(entity, start);
    const column = line === entity.line ? character - entity.column : character;
    tokens.push(line - entity.line, column, end - start, found[0], found[1] | (defines ? DECLARATION : 0));
  }
  return tokens;
}

const allTokensIn = derived((module, entity: Entity, target: Target | undefined) =>
  Uint32Array.from(tokensIn(module, entity, target)),
);

const targetOf = ({ targets }: OpenFile, entity: Entity): Target | undefined =>
  entity.kind === "function" && entity.defined ? targets.of(entity) : undefined;

/** LSP's form, in which each token's position counts from the one before. */
class Encoder {
  readonly data: number[] = [];
  #line = 0;
  #column = 0;

  add(entity: Entity, tokens: ArrayLike<number>): void {
    for (let at = 0; at < tokens.length; at += 5) {
      const line = entity.line + tokens[at]!;
      const column = tokens[at + 1]! + (line === entity.line ? entity.column : 0);
      const from = line === this.#line ? this.#column : 0;
      this.data.push(line - this.#line, column - from, tokens[at + 2]!, tokens[at + 3]!, tokens[at + 4]!);
      this.#line = line;
      this.#column = column;
    }
  }
}

export function tokensInRange(file: OpenFile, range: Range): SemanticTokens {
  const encoder = new Encoder();
  for (const entity of entitiesOnLines(file.module, range.start.line, range.end.line)) {
    encoder.add(entity, tokensIn(file.module, entity, targetOf(file, entity), spanWithin(entity, range)));
  }
  return { data: encoder.data };
}

const lastSent = new WeakMap<OpenFile, { readonly id: number; readonly data: Uint32Array }>();

/** Only the change, if the client still has the last result. Undefined if the file changed meanwhile. */
export async function allTokens(
  file: OpenFile,
  previousId: string | undefined,
  cancellation: Cancellation,
): Promise<SemanticTokens | SemanticTokensDelta | undefined> {
  const encoder = new Encoder();
  const isDone = await eachEntity(file, file.module.entities, cancellation, (entity) => {
    if (entity.kind === "metadata" && entity.names.every(({ kind }) => kind === "metadata")) return;
    encoder.add(entity, allTokensIn(file.module, entity, targetOf(file, entity)));
  });
  if (!isDone) return undefined;
  const { data } = encoder;
  const last = lastSent.get(file);
  const id = (last?.id ?? 0) + 1;
  lastSent.set(file, { id, data: new Uint32Array(data) });
  if (!last || String(last.id) !== previousId) return { resultId: String(id), data };

  const most = Math.min(data.length, last.data.length);
  let head = 0;
  while (head < most && data[head] === last.data[head]) head++;
  let tail = 0;
  while (head + tail < most && data[data.length - 1 - tail] === last.data[last.data.length - 1 - tail]) tail++;
  const edit = { start: head, deleteCount: last.data.length - head - tail, data: data.slice(head, data.length - tail) };
  return { resultId: String(id), edits: edit.deleteCount + edit.data.length > 0 ? [edit] : [] };
}
