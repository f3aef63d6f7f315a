// A body as a flat list of statements, with those that an edit left alone taken over from the last parse.
import { Token } from "../lexer";
import type { Splice } from "../place";
import { statement, type Draft } from "./instruction";
import { Reader } from "./reader";

export interface Statements {
  readonly list: readonly Draft[];
  readonly close: number | undefined;
}

export interface Earlier extends Statements {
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
  const reader = new Reader(text, offset);
  const list: Draft[] = [];
  const old = earlier?.list ?? [];
  const { start: editStart, oldEnd, newEnd } = earlier?.splice ?? { start: 0, oldEnd: 0, newEnd: 0 };
  const shift = newEnd - oldEnd;
  const moved = ({ start }: Draft): number => (start >= oldEnd ? start + shift : start < editStart ? start : -1);
  // A statement's parse depends on the next one's first token, and a broken one's on any amount of later text.
  const isUntouched = (at: number): boolean =>
    at + 2 < old.length && old[at + 2]!.start < editStart && !old[at]!.problem && !old[at + 1]!.problem;

  for (let at = 0; !reader.at(Token.End);) {
    if (isClose(reader)) return { list, close: reader.start };
    while (at < old.length && moved(old[at]!) < reader.start) at++;
    if (at < old.length && moved(old[at]!) === reader.start) {
      if (old[at]!.start >= oldEnd) {
        for (; at < old.length; at++) list.push(shifted(old[at]!, shift));
        return { list, close: earlier?.close === undefined ? undefined : earlier.close + shift };
      }
      while (isUntouched(at)) list.push(old[at++]!);
      reader.seek(old[at]!.start);
    }
    list.push(statement(reader));
  }
  return { list, close: undefined };
}

function shifted(old: Draft, shift: number): Draft {
  const copy = { ...old };
  copy.start += shift;
  copy.end += shift;
  return copy;
}
