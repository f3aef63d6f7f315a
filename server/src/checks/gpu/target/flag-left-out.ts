import { listed } from "../../../prose";
import { commentChoice, runLineChoice } from "../../../targets/choices";
import { placeInComments } from "../../../targets/run-lines";
import type { GpuRule } from "../../rule";

export const flagLeftOut: GpuRule = {
  code: "flag-left-out",
  severity: "information",
  summary:
    "llc has flags that load code, write files or stop early, so a RUN line or a `; gpuir:` comment can only pass " +
    "those that steer code generation. The `gpuir.llcArgs` setting can pass any.",
  *checkModule({ module, targets: { runLine } }) {
    for (const choice of [commentChoice(module), runLine && runLineChoice(runLine)]) {
      if (!choice?.leftOut[0]) continue;
      yield {
        place: placeInComments(choice.comments, choice.leftOut[0]) ?? choice.comments[0]!.place,
        message:
          `The assembly shown is compiled without ${listed(choice.leftOut)}, because a file may only pass flags ` +
          "that steer code generation. Flags that you trust can go in the gpuir.llcArgs setting.",
      };
    }
  },
};
