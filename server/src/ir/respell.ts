// Writing another name in a name's place.
import { bodyOf, isImplied } from "./body";
import { insertion, type Edit } from "./edits";
import { Lexer, Token } from "./lexer";
import { lineAround } from "./lines";
import { idOf, idOfQuoted } from "./names";
import type { Occurrence } from "./occurrences";
import { place } from "./place";
import type { FunctionEntity, Local } from "./syntax";

/** The id for a name that someone typed, with or without its sigil and quotes; undefined if it cannot be one. */
export function idOfTyped(sigil: string, typed: string): string | undefined {
  const name = typed.startsWith(sigil) ? typed.slice(1) : typed;
  if (/^\d+$/.test(name)) return sigil + name.replace(/^0+(?=\d)/, "");
  // LLVM takes no empty name and no null byte.
  if (/^(?:[%@!#]|$|""$)|[\r\n]|\\00/.test(name) || name.includes("\0")) return undefined;
  if (/^"[^"]*"$/.test(name)) return idOfQuoted(sigil, name.slice(1, -1));
  return name.includes('"') ? undefined : idOf(sigil, name);
}

export function respell(occurrence: Occurrence, id: string): Edit {
  const { entity, kind, defines, start } = occurrence;
  const isImpliedComdat = kind === "comdat" && entity.text[start] !== "$";
  const text = kind === "label" && defines ? id.slice(1) : isImpliedComdat ? `comdat(${id})` : id;
  return { place: place(entity, occurrence), text };
}

/** Gives a name to a local that so far has its number only by its position. */
export function spellOut(fn: FunctionEntity, local: Local, id: string): Edit {
  if (local.kind === "parameter") return insertion(fn, local.offset + local.length, ` ${id}`);
  if (local.kind === "instruction") return insertion(fn, local.start, `${id} = `);
  const record = bodyOf(fn).records.find(({ block }) => block === local.index);
  const first = Math.min(local.start, record?.start ?? Infinity);
  const { start } = lineAround(fn, first);
  const startsLine = fn.text.slice(start, first).trim() === "";
  return startsLine ? insertion(fn, start, `${id.slice(1)}:\n`) : insertion(fn, first, `${id.slice(1)}: `);
}

/** Keeps the `; preds = %a, %b` comments in step with blocks that get new ids. */
export function respellPredecessors(fn: FunctionEntity, ids: ReadonlyMap<Local, string>): Edit[] {
  const { blocks } = bodyOf(fn);
  const renamed = new Map(blocks.flatMap((block) => (ids.has(block) ? [[block.id, ids.get(block)!]] : [])));
  if (renamed.size === 0) return [];
  const comment = /:[ \t]*; preds = /y;
  const edits: Edit[] = [];
  for (const block of blocks) {
    if (isImplied(block)) continue;
    comment.lastIndex = block.label!.end;
    if (!comment.test(fn.text)) continue;
    const lexer = new Lexer(fn.text, comment.lastIndex);
    for (; !lexer.startsLine && (lexer.kind === Token.Local || lexer.kind === Token.Comma); lexer.next()) {
      const text = lexer.kind === Token.Local ? renamed.get(lexer.text) : undefined;
      if (text) edits.push({ place: place(fn, lexer), text });
    }
  }
  return edits;
}
