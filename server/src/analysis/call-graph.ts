// Which functions and globals each one names.
import { derived } from "../ir/derived";
import { mentionsIn } from "../ir/mentions";
import type { Module } from "../ir/module";
import type { Entity } from "../ir/syntax";

/** The ids of the functions and globals that an entity calls or otherwise names. */
export const globalsUsedBy: (module: Module, entity: Entity) => readonly string[] = derived((_, entity: Entity) => [
  ...mentionsIn(entity).keys(),
]);

/** The entity and all that it names, directly or not. */
export function reachedFrom(module: Module, root: Entity): Set<Entity> {
  const reached = new Set([root]);
  for (const entity of reached) {
    for (const id of globalsUsedBy(module, entity)) {
      const used = module.lookup(id);
      if (used) reached.add(used);
    }
  }
  return reached;
}
