import { fileChoices } from "../../../targets/choices";
import { vendorOfCpu } from "../../../targets/vendors";
import type { GpuRule } from "../../rule";

export const foreignTargetCpu: GpuRule = {
  code: "foreign-target-cpu",
  severity: "warning",
  summary:
    'A "target-cpu" attribute names a GPU of the other vendor, and does not choose the target. Either the attribute ' +
    "or the triple is left over from another build.",
  *checkModule({ module, targets }) {
    const { vendor, triple } = targets.ofModule!;
    for (const { cpu, place } of fileChoices(module)) {
      const owner = vendorOfCpu(cpu) ?? vendor;
      // Where it does choose the target, that is an unknown GPU.
      if (!place || owner === vendor || targets.all.some((each) => each.cpu === cpu)) continue;
      const text = targets.all.find((each) => vendor.ownsCpu(each.cpu))?.cpu;
      yield {
        place,
        message: `${cpu} is an ${owner.company} GPU, but this file is for ${triple}, so the attribute is not used. Correct it, or the triple.`,
        fixes: text ? [{ title: `Change to ${text}`, edits: [{ place, text }] }] : [],
      };
    }
  },
};
