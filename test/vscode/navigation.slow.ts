import assert from "node:assert/strict";
import { SAMPLE } from "../navigation/sample";
import { eventually } from "../support/eventually";
import { withVsCode } from "../support/vscode";

describe("navigation in VS Code", () => {
  it("marks divergent values in a very long file, renames, and follows !dbg", () => {
    const files = { "scale.ll": SAMPLE + "\n".repeat(30_000), "scale.cu": "\n\n    out[tid] = sum(in);\n" };
    return withVsCode({ files }, async (code) => {
      const { keyboard } = code.page;
      const isItalic = (name: string) =>
        code.page
          .locator(".view-line span span", { hasText: name })
          .first()
          .evaluate((span) => span.classList.contains("mtki"));
      await code.shows(/addrspace\(3\)\W*shared/);
      await eventually(async () => assert.ok(await isItalic("%tid")));
      assert.ok(!(await isItalic("%out")));

      await code.click("%first");
      await keyboard.press("F2");
      await code.page.locator(".rename-input:visible").fill("head");
      await keyboard.press("Enter");
      await code.shows(/%head.* = extractvalue[^]*@numbers\(i32 %head/);
      await eventually(async () => assert.ok(await isItalic("%tid")));
      await code.screenshot("navigation");

      await code.click("!dbg !6");
      await keyboard.press("F12");
      await code.shows(/out\[tid\] = sum/);
    });
  });
});
