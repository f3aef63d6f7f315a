import { nearest } from "../../../ir/nearest";
import { COMMENT_KEYS, commentChoice } from "../../../targets/choices";
import { listed } from "../../../targets/gpus";
import { placeInComments } from "../../../targets/run-lines";
import { vendorOfCpu } from "../../../targets/vendors";
import type { GpuRule } from "../../rule";

export const gpuirComment: GpuRule = {
  code: "gpuir-comment",
  severity: "warning",
  summary: "A word in a `; gpuir:` comment is none of its `key=value` pairs, so it has no effect.",
  *checkModule({ module }) {
    const comment = commentChoice(module);
    for (const word of comment?.strays ?? []) {
      const place = placeInComments(comment!.comments, ` ${word}`) ?? placeInComments(comment!.comments, `:${word}`)!;
      const [key = ""] = word.split("=");
      const meant = nearest(key, COMMENT_KEYS);
      const text = vendorOfCpu(word) ? `cpu=${word}` : meant && meant + word.slice(key.length);
      const edit = { place: { ...place, start: place.start + 1 }, text: text ?? "" };
      yield {
        place: edit.place,
        message: `${word} has no effect. This comment takes ${listed(COMMENT_KEYS.map((each) => `${each}=`))}.`,
        fixes: text ? [{ title: `Change to ${text}`, edits: [edit] }] : [],
      };
    }
  },
};
