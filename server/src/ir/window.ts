// The part of a module that a range of the file covers.
import { lastIndexWhere, offsetOf, type Range } from "./lines";
import type { Module } from "./module";
import type { Entity, Span } from "./syntax";

/** The entities that have text on the lines from `first` to `last`. */
export function entitiesOnLines({ entities }: Module, first: number, last: number): readonly Entity[] {
  const before = lastIndexWhere(entities.length, (index) => entities[index]!.line < first);
  const startsLine = entities[before + 1]?.line === first && entities[before + 1]!.column === 0;
  const end = lastIndexWhere(entities.length, (index) => entities[index]!.line <= last) + 1;
  return entities.slice(Math.max(0, startsLine ? before + 1 : before), end);
}

/** The entity's share of the range. */
export function spanWithin(entity: Entity, { start, end }: Range): Span {
  return { start: offsetOf(entity, start), end: offsetOf(entity, end) };
}
