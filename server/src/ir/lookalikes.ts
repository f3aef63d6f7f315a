// Which of a module's names a misspelt one may stand for, without comparing it with them all.
import { derivedOfModule } from "./derived";
import { lastIndexWhere } from "./lines";
import type { Module } from "./module";

/** How many are taken on each side. */
const REACH = 12;

/** The sigil stays in front. */
const mirrored = (id: string): string => id.charAt(0) + id.slice(1).split("").reverse().join("");

const sortedIds = derivedOfModule((module) => {
  const ids = ["@", "%", "$"].flatMap((sigil) => [...module.idsStartingWith(sigil)]);
  return { byStart: ids.sort(), byEnd: ids.map(mirrored).sort() };
});

function around(sorted: readonly string[], id: string): string[] {
  const at = lastIndexWhere(sorted.length, (each) => sorted[each]! < id) + 1;
  return sorted.slice(Math.max(0, at - REACH), at + REACH).filter((each) => each[0] === id[0]);
}

/** A slip leaves the start of a name as it is, or its end, so these are the names that start or end most like it. */
export function lookalikes(module: Module, id: string): string[] {
  const { byStart, byEnd } = sortedIds(module);
  return [...around(byStart, id), ...around(byEnd, mirrored(id)).map(mirrored)];
}
