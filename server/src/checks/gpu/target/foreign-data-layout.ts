import { placeOf } from "../../../ir/place";
import { vendorOfLayout } from "../../../targets/vendors";
import type { GpuRule } from "../../rule";

export const foreignDataLayout: GpuRule = {
  code: "foreign-data-layout",
  severity: "warning",
  summary:
    "llc replaces the file's data layout with its own, but `opt` does not, so sizes and offsets that were worked out " +
    "under another target's layout can be wrong.",
  *checkEntity({ entity, target: { vendor, triple } }) {
    if (entity.kind !== "datalayout") return;
    const owner = vendorOfLayout(entity.value);
    const isForCpu = entity.value.split("-").some((part) => part === "E" || part === "S128" || part.startsWith("n8:"));
    if (owner === vendor || (!owner && !isForCpu)) return;
    const place = placeOf(entity, entity.valuePart);
    yield {
      place,
      message:
        `This is ${owner ? `${owner.title}'s` : "a CPU's"} data layout, but the file is for ${triple}. The optimiser ` +
        "and the back end can then disagree on the sizes of pointers and the offsets of fields.",
      fixes: [
        { title: `Use ${vendor.title}'s data layout`, edits: [{ place, text: `"${vendor.dataLayout(triple)}"` }] },
      ],
    };
  },
};
