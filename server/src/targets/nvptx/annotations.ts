import { derivedOfModule } from "../../ir/derived";
import { placeOf, type Place } from "../../ir/place";
import { integerOf, resolveMetadata, withoutCasts } from "../../ir/queries";

/** One key of a node such as `!{ptr @f, !"maxntidx", i32 256}`. */
export interface Annotation {
  readonly key: string;
  readonly value: number | undefined;
  /** The key's string. */
  readonly place: Place;
}

/** What `!nvvm.annotations` says of each function and variable, by its id. */
export const annotationsOf = derivedOfModule((module): ReadonlyMap<string, readonly Annotation[]> => {
  const annotations = new Map<string, Annotation[]>();
  for (const list of module.lookupAll("!nvvm.annotations")) {
    if (list.kind !== "metadata" || list.node?.kind !== "tuple") continue;
    for (const element of list.node.elements) {
      const node = resolveMetadata(module, element);
      const owner = element.kind === "metadata" ? module.lookup(element.id) : list;
      if (!owner || node?.kind !== "tuple" || node.elements[0]?.kind !== "value") continue;
      const subject = withoutCasts(node.elements[0].value);
      if (subject.kind !== "global") continue;
      const found = annotations.get(subject.id) ?? [];
      annotations.set(subject.id, found);
      for (let index = 1; index < node.elements.length; index += 2) {
        const [key, value] = [node.elements[index]!, node.elements[index + 1]];
        if (key.kind !== "text") continue;
        const number = value?.kind === "value" ? integerOf(value.value) : undefined;
        found.push({ key: key.text, value: number, place: placeOf(owner, key) });
      }
    }
  }
  return annotations;
});
