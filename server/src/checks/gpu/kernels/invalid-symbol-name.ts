import { globalsUsedBy } from "../../../analysis/call-graph";
import { bodyOf } from "../../../ir/body";
import { derivedOfModule } from "../../../ir/derived";
import type { Module } from "../../../ir/module";
import { bareName, numberOf } from "../../../ir/names";
import { placeOf, placeOfName, type Place } from "../../../ir/place";
import type { GpuRule } from "../../rule";

/** LLVM renames the first two, and emits nothing for the others. */
const UNSEEN = new Set(["private", "internal", "available_externally", "appending"]);

const rejectedIds = derivedOfModule((module, symbol: RegExp) =>
  module.declarations.flatMap((entity) => {
    if ((entity.kind !== "function" && entity.kind !== "global") || entity.problem || numberOf(entity.id!) >= 0)
      return [];
    const name = bareName(entity.id!);
    const isLlvms = name === "" || name.startsWith("llvm.") || (entity.kind === "global" && name.startsWith("nvvm."));
    return isLlvms || symbol.test(name) || entity.keywords.some((word) => UNSEEN.has(word)) ? [] : entity.id!;
  }),
);

/** Each fix costs a pass over the file, so only the first few names get one. */
const MOST_FIXES = 20;

export const invalidSymbolName: GpuRule = {
  code: "invalid-symbol-name",
  severity: "error",
  summary:
    "A visible function or variable has a name that PTX cannot spell. LLVM renames only `internal` and `private` ones.",
  *checkModule({ module, target }) {
    const { symbol } = target.vendor.memory;
    const ids = symbol ? rejectedIds(module, symbol) : [];
    if (ids.length === 0) return;
    const used = new Set(
      module.entities.flatMap((entity) => (entity.kind === "metadata" ? [] : globalsUsedBy(module, entity))),
    );
    for (const [index, id] of ids.entries()) {
      const entity = module.lookup(id)!;
      if (entity.kind === "function" && !entity.defined && !used.has(id)) continue;
      let text = `@${bareName(id)
        .replace(/[^\w$]/g, "_")
        .replace(/^\d/, "_$&")}`;
      while (module.lookup(text) || !symbol!.test(text.slice(1))) text += "_";
      const places = index < MOST_FIXES ? [placeOfName(entity), ...usesOf(module, id)] : [];
      yield {
        place: placeOfName(entity),
        message: `${id} is not a name that PTX allows: it takes only letters, digits, '_' and '$', and no digit first. Rename it, or make it internal.`,
        fixes:
          places.length > 0 ? [{ title: `Rename to ${text}`, edits: places.map((place) => ({ place, text })) }] : [],
      };
    }
  },
};

function usesOf(module: Module, id: string): Place[] {
  return module.entities
    .filter((entity) => globalsUsedBy(module, entity).includes(id))
    .flatMap((entity) =>
      [undefined, ...(entity.kind === "function" ? bodyOf(entity).instructions : [])].flatMap((instruction) =>
        (instruction ?? entity).names
          .filter((name) => name.id === id)
          .map((name) => placeOf(entity, name, instruction)),
      ),
    );
}
