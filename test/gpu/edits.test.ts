// Findings that rest on another function or on metadata must follow edits to those.
import assert from "node:assert/strict";
import { join } from "node:path";
import { sectionsOf } from "../support/marks";
import { openText, positionIn } from "../support/workspace";

const CASES = [
  [
    "divergence",
    "divergent-barrier",
    "a barrier in a callee's callee",
    "call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)",
    "",
  ],
  ["handles", "handle-kind", "bad", '!"texture"', '!"surface"'],
  ["features", "removed-function", "bad", '+extended-image-insts" }', '+dpp" }'],
];

describe("GPU findings after an edit elsewhere", () => {
  for (const [folder, code, title, before, after] of CASES) {
    it(`${code} goes away`, async () => {
      const { text } = sectionsOf(join(__dirname, "../fixtures", folder, `${code}.ll`)).find(
        (each) => each.title === title,
      )!;
      const file = openText(text);
      const isReported = async () => {
        await file.settled();
        return file.findings().some((finding) => finding.code === code);
      };
      assert.ok(await isReported());
      const start = positionIn(text, before);
      file.edit([{ range: { start, end: { ...start, character: start.character + before.length } }, text: after }], 2);
      assert.ok(!(await isReported()));
      file.workspace.close(file.uri);
    });
  }
});
