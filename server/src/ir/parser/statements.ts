// A body as a flat list of statements, with those that an edit left alone taken over from the last parse.
import { Token } from "../lexer";
import { lastIndexWhere } from "../lines";
import type { Splice } from "../place";
import type { Body } from "../syntax";
import { statement, type Draft } from "./instruction";
import { Reader } from "./reader";

export interface Statements {
  readonly list: readonly Draft[];
  readonly close: number | undefined;
  /** How many at the start are the last parse's own. */
  readonly kept: number;
}

export interface Earlier {
  readonly list: readonly Draft[];
  readonly body: Body;
  /** What has happened to the text since. */
  readonly splice: Splice;
}

/** The closing brace of the body that starts at the offset: the first one where a statement could start. */
export function findClose(text: string, offset: number): number | undefined {
  const reader = new Reader(text, offset);
  while (!reader.at(Token.End) && !reader.at(Token.RightBrace)) statement(reader);
  return reader.at(Token.End) ? undefined : reader.start;
}

export const isClose = (reader: Reader): boolean => reader.at(Token.RightBrace) && reader.peek() === 0;

export function parseStatements(text: string, offset: number, earlier?: Earlier): Statements {
  const old = earlier?.list ?? [];
  const { start: editStart, oldEnd, newEnd } = earlier?.splice ?? { start: 0, oldEnd: 0, newEnd: 0 };
  const shift = newEnd - oldEnd;
  const moved = ({ start }: Draft): number => (start >= oldEnd ? start + shift : start < editStart ? start : -1);
  // A statement's parse depends on the next one's first token, and a broken one's on any amount of later text.
  const lastUntouched = lastIndexWhere(old.length, (at) => old[at]!.start < editStart) - 2;
  const untouchedEnd = (from: number): number => {
    let end = earlier?.body.broken ? from : Math.max(from, lastUntouched + 1);
    while (end <= lastUntouched && !old[end]!.problem && !old[end + 1]!.problem) end++;
    return end;
  };

  const kept = untouchedEnd(0);
  const list = old.slice(0, kept);
  const reader = new Reader(text, kept > 0 ? old[kept]!.start : offset);
  for (let at = kept; !reader.at(Token.End);) {
    if (isClose(reader)) return { list, close: reader.start, kept };
    while (at < old.length && moved(old[at]!) < reader.start) at++;
    if (at < old.length && moved(old[at]!) === reader.start) {
      if (old[at]!.start >= oldEnd) {
        for (; at < old.length; at++) list.push(shifted(old[at]!, shift));
        const { close } = earlier!.body;
        return { list, close: close === undefined ? undefined : close + shift, kept };
      }
      for (const end = untouchedEnd(at); at < end; at++) list.push(shifted(old[at]!, 0));
      reader.seek(old[at]!.start);
    }
    list.push(statement(reader));
  }
  return { list, close: undefined, kept };
}

function shifted(old: Draft, shift: number): Draft {
  const copy = { ...old };
  copy.start += shift;
  copy.end += shift;
  return copy;
}
