import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "../support/eventually";
import { llvmTool } from "../support/tools";
import { withVsCode } from "../support/vscode";
import { doMainJob, example } from "./main-job";

describe("the extension in VS Code", () => {
  it("shows the error, a line's PTX, and assembly that follows an edit", () =>
    withVsCode({ files: { "saxpy.ll": example("nvptx.ll") } }, async (code) => {
      await code.hideSideBar();
      await doMainJob(code);
      await code.screenshotThemes("ptx");

      await code.command("gpuir: Restart the Server");
      await code.replace("fsub nsz", "fdiv");
      await code.shows(/div\.rn\.f32/, 1);
    }));

  it("guesses the GPU of a .llir file, and follows the settings", () => {
    const kernel = example("amdgpu.ll").replace("; gpuir: cpu=gfx942", "");
    return withVsCode({ files: { "my kernel #1.llir": kernel, ".vscode/settings.json": "{}" } }, async (code) => {
      await code.statusItem.getByText(/gfx\w+ \(guessed\)/).waitFor();
      await code.openView("Show GCN");
      await code.shows(/ds_write_b32/, 1);
      await code.screenshotThemes("gcn");

      writeFileSync(join(code.folder, ".vscode/settings.json"), JSON.stringify({ "gpuir.target.cpu": "gfx1100" }));
      await code.statusItem.getByText(/gfx1100$/).waitFor();
      await code.shows(/ds_store_b32/, 1);
    });
  });

  it("opens bitcode as read-only IR that compiles and follows the file", async () => {
    const assembler = await llvmTool("llvm-as");
    const bitcode = (input: string) => execFileSync(assembler, { input });
    const files = { "first.ll": example("amdgpu.ll"), "saxpy.bc": bitcode(example("nvptx.ll")) };
    await withVsCode({ files }, async (code) => {
      // A new profile learns of custom editors only when its extensions have loaded.
      await code.statusItem.waitFor();
      await code.page.getByRole("treeitem", { name: "saxpy.bc" }).click();
      await code.hoverShows("fadd", /fma\.rn\.f32/);
      await code.click("fadd");
      await code.page.keyboard.type("x");
      await code.page.getByText("Cannot edit in read-only editor").first().waitFor();
      assert.equal(await code.page.locator(".tab", { hasText: "saxpy" }).count(), 1);

      writeFileSync(join(code.folder, "saxpy.bc"), bitcode(example("nvptx.ll").replace("fadd", "fsub")));
      await code.shows(/fsub/);
    });
  });

  it("lets a workspace choose programs and flags only once it is trusted", async () => {
    const folder = mkdtempSync(join(tmpdir(), "gpuir-trust-"));
    const log = join(folder, "log");
    const recorder = (name: string, then: string) => {
      writeFileSync(join(folder, name), `#!/bin/sh\necho ${name} >> "${log}"\n${then}\n`);
      chmodSync(join(folder, name), 0o755);
      return join(folder, name);
    };
    const settings = {
      "gpuir.llc": recorder("llc", `exec "${await llvmTool("llc")}" "$@"`),
      "gpuir.ptxas": recorder("ptxas", "exit 1"),
      "gpuir.llcArgs": ["-nvptx-fma-level=0"],
    };
    const files = { "saxpy.ll": example("nvptx.ll"), ".vscode/settings.json": JSON.stringify(settings) };
    try {
      await withVsCode({ files, untrusted: true }, async (code) => {
        await code.openView("Show PTX");
        await code.shows(/fma\.rn\.f32/, 1);
        await code.squiggles("error").first().waitFor();
        assert.equal(existsSync(log), false);

        await code.page.locator(".statusbar").getByText("Restricted Mode").click();
        await code.page
          .getByRole("button", { name: /^Trust/ })
          .first()
          .click();
        await eventually(() => assert.match(readFileSync(log, "utf8"), /llc/));
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});
