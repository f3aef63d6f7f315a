// After an edit, which of a region's entities are the old ones, and which one carries on from which.
import type { Splice } from "./place";
import type { Entity } from "./syntax";

export interface Reconciled {
  /** The region's entities, with the old object wherever the text is unchanged. */
  readonly kept: Entity[];
  readonly added: Entity[];
  readonly removed: Entity[];
  /** The entity in which the edit starts, if it lives on. The splice is in its own offsets. */
  readonly edited: { readonly from: Entity; readonly to: Entity; readonly splice: Splice } | undefined;
}

export function reconcile(old: readonly Entity[], parsed: readonly Entity[], splice: Splice): Reconciled {
  // Old entities are reused in their order only, so that which of two definitions comes first never changes unnoticed.
  const indices = new Map(old.map((entity, index) => [entity.text, index] as const).reverse());
  const reused = new Set<Entity>();
  let next = 0;
  const kept = parsed.map((entity) => {
    const index = old[next]?.text === entity.text ? next : (indices.get(entity.text) ?? -1);
    if (index < next || entity.problem || old[index]!.problem || old[index]!.kind !== entity.kind) return entity;
    next = index + 1;
    const same = old[index]!;
    same.follows = entity.follows;
    reused.add(same);
    return same;
  });
  const added = kept.filter((entity) => !reused.has(entity));
  const removed = old.filter((entity) => !reused.has(entity));

  const startsOf = (entities: readonly Entity[]): Map<number, Entity> => {
    let offset = 0;
    return new Map(entities.map((entity) => [(offset += entity.text.length) - entity.text.length, entity]));
  };
  const successors = startsOf(kept);
  let edited: Reconciled["edited"];
  for (const [offset, from] of startsOf(old)) {
    const to = successors.get(offset);
    if (offset > splice.start || reused.has(from) || !to || reused.has(to)) continue;
    edited = { from, to, splice: within(from.text, to.text, splice.start - offset, splice.oldEnd - offset) };
  }
  return { kept, added, removed, edited };
}

/** The edit as one entity saw it. If text moved across its end, all from the edit on counts as replaced. */
function within(before: string, after: string, editStart: number, editEnd: number): Splice {
  const start = Math.min(editStart, before.length, after.length);
  const tail = before.slice(editEnd);
  const common =
    start + tail.length <= after.length && after.slice(after.length - tail.length) === tail ? tail.length : 0;
  return { start, oldEnd: before.length - common, newEnd: after.length - common };
}
