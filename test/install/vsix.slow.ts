import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { entriesOf, findProgram, pathFolders, usualFolders } from "../../server/src/toolchain/search";
import { requiredProgram } from "../support/programs";
import { llvmTool } from "../support/tools";
import { withVsCode } from "../support/vscode";
import { doMainJob, example } from "../vscode/main-job";

const ROOT = join(__dirname, "../..");
const files = { "saxpy.ll": example("nvptx.ll") };

/** A sandbox in which every folder that holds an llc is empty, and only temporary files can be written. */
function withoutLlvm(): string[] {
  const found = usualFolders.llvm().flatMap((folder) => entriesOf(folder, /^llc(-\d+)?$/));
  const folders = new Set(found.filter((llc) => existsSync(llc)).map((llc) => dirname(realpathSync(llc))));
  const machine = ["--ro-bind", "/", "/", "--dev", "/dev", "--bind", tmpdir(), tmpdir()];
  return [requiredProgram("bwrap", "BWRAP"), ...machine, ...[...folders].flatMap((folder) => ["--tmpfs", folder])];
}

describe("installing the .vsix", () => {
  let folder: string;
  let bin: string;
  before(async () => (bin = dirname(realpathSync(await llvmTool("llc")))));
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "gpuir-install-"))));
  afterEach(() => rmSync(folder, { recursive: true }));

  function pack(...flags: string[]): string {
    const vsix = join(folder, "gpuir.vsix");
    execFileSync(process.execPath, ["scripts/package.mjs", "--out", vsix, ...flags], { cwd: ROOT, stdio: "pipe" });
    return vsix;
  }

  it("offers to install LLVM, does so on a click, and then works", async () => {
    const [saved, log] = [join(folder, "saved"), join(folder, "log")];
    // In place of apt, a script puts the real tools back where the sandbox hid them.
    const fakes = {
      "apt-get": `echo "$@" >> "${log}"; [ "$1" != install ] || cp "${saved}/llc" "${saved}/FileCheck" "${bin}"`,
      sudo: 'exec "$@"',
      ...Object.fromEntries(["brew", "micromamba", "mamba", "conda"].map((name) => [name, "exit 1"])),
    };
    // VS Code's terminals take their PATH from a login shell, so each script is mounted over the real program.
    const mounts = Object.entries(fakes).flatMap(([name, text]) => {
      writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
      const real = [...pathFolders(), "/usr/local/bin", "/usr/bin"].flatMap((each) => findProgram(name, [each]) ?? []);
      return real.flatMap((path) => ["--ro-bind", join(folder, name), realpathSync(path)]);
    });
    const prefix = [...withoutLlvm(), "--ro-bind", bin, saved, ...mounts];

    await withVsCode({ files, vsix: pack(), prefix }, async (code) => {
      await code.statusItem.getByText("no llc").waitFor();
      const offer = code.page.locator(".notification-toast").getByRole("button", { name: "Install LLVM" });
      await offer.waitFor();
      await code.screenshot("no-llc");
      assert.equal(existsSync(log), false);

      await offer.click();
      await code.statusItem.getByText(/sm_75$/).waitFor();
      assert.match(readFileSync(log, "utf8"), /^install .*llvm-22/m);
      await code.screenshot("installed");
      await code.command("View: Toggle Panel Visibility");
      await doMainJob(code);
    });
  });

  it("works on a machine with no LLVM when it carries its own", async () => {
    const vsix = pack("--with-llvm", dirname(bin));
    await withVsCode({ files, vsix, prefix: withoutLlvm() }, doMainJob);

    // The sandbox hides programs but not libraries, so ask the loader where it finds each.
    execFileSync("unzip", ["-q", vsix, "-d", folder]);
    const llvm = join(folder, "extension/llvm");
    const tools = readdirSync(join(llvm, "bin")).map((tool) => join(llvm, "bin", tool));
    const loaded = [...execFileSync("ldd", tools, { encoding: "utf8" }).matchAll(/=> (\S+)/g)].map(([, path]) => path);
    const outside = new Set(loaded.filter((path) => !path.startsWith(llvm)).map((path) => basename(path)));
    assert.deepEqual(outside, new Set(["libc.so.6", "libm.so.6", "libgcc_s.so.1", "libstdc++.so.6"]));
    assert.match(readFileSync(join(llvm, "licenses/llvm-22.txt"), "utf8"), /LLVM Exceptions/);
    assert.match(readFileSync(join(llvm, "licenses/Apache-2.0.txt"), "utf8"), /TERMS AND CONDITIONS/);
  });
});
