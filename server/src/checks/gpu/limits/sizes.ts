import { derivedOfModule } from "../../../ir/derived";
import { alignedTo } from "../../../ir/layout";
import { placeOfName, type Place } from "../../../ir/place";
import { bytes } from "../../../prose";
import { layoutOn } from "../../../targets/memory";
import type { Target } from "../../../targets/target";
import type { Related } from "../../finding";

/** Something that takes up room. */
export interface Sized {
  readonly id: string;
  readonly place: Place;
  readonly size: number;
  readonly align: number;
}

/** The room that they take in this order. */
export function packed(items: readonly Sized[]): number {
  return items.reduce((end, { size, align }) => alignedTo(end, align) + size, 0);
}

export function largest(items: readonly Sized[]): Related[] {
  return items
    .toSorted((a, b) => b.size - a.size)
    .slice(0, 8)
    .map(({ id, place, size }) => ({ place, message: `${id} takes ${bytes(size)}.` }));
}

/** The variables that the module defines, by address space. */
export const variablesBySpace = derivedOfModule((module, target: Target): ReadonlyMap<number, readonly Sized[]> => {
  const spaces = new Map<number, Sized[]>();
  for (const entity of module.declarations) {
    if (entity.kind !== "global" || entity.space === 0 || entity.problem || !entity.value || entity.form === "alias")
      continue;
    const layout = layoutOn(module, entity.type, target);
    if (!layout) continue;
    if (!spaces.has(entity.space)) spaces.set(entity.space, []);
    spaces
      .get(entity.space)!
      .push({ id: entity.id!, place: placeOfName(entity), size: layout.size, align: entity.align || layout.align });
  }
  return spaces;
});
