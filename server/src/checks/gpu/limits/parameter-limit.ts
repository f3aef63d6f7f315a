import { placeOf, placeOfName } from "../../../ir/place";
import { bytes } from "../../../prose";
import { layoutOn } from "../../../targets/memory";
import { switchFix } from "../../../targets/switch";
import type { GpuRule } from "../../rule";
import { largest, packed, type Sized } from "./sizes";

/** The version of PTX that raised the limit, times ten. */
const ROOMY_PTX = 81;

export const parameterLimit: GpuRule = {
  code: "parameter-limit",
  severity: "error",
  summary:
    "A kernel's parameters, `byval` ones included, take more than ptxas allows: 4,352 bytes, or 32,764 from PTX 8.1 and sm_70 on.",
  *checkFunction({ module, fn, target }) {
    const { vendor, cpu, features } = target;
    const limit = vendor.limits(cpu, features).parameters;
    if (limit === undefined || !vendor.isKernel(module, fn)) return;
    const parameters = fn.parameters.flatMap((parameter): Sized[] => {
      const copied = parameter.attributes.find(({ name }) => name === "byval")?.type;
      const layout = layoutOn(module, copied ?? parameter.type, target);
      const align = copied ? Number(parameter.attributes.find(({ name }) => name === "align")?.value) : 0;
      return layout
        ? [{ id: parameter.id, place: placeOf(fn, parameter), size: layout.size, align: align || layout.align }]
        : [];
    });
    const size = packed(parameters);
    if (size <= limit) return;
    const raised = vendor.limits(cpu, `+ptx${ROOMY_PTX}`).parameters ?? 0;
    const fix = size <= raised ? switchFix(module, target, { ptx: ROOMY_PTX }) : undefined;
    yield {
      place: placeOfName(fn),
      message: `The parameters of ${fn.id} take ${bytes(size)}, and a kernel may have ${bytes(limit)}. Pass a pointer instead${size <= raised ? `, or use PTX 8.1, which allows ${bytes(raised)}` : ""}.`,
      related: largest(parameters),
      fixes: fix ? [fix] : [],
    };
  },
};
