// Packs the VS Code extension: `npm run package -- [--with-llvm PREFIX] [--out FILE]`.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { copyLlvm } from "./copy-llvm.mjs";

const { values } = parseArgs({ options: { "with-llvm": { type: "string" }, out: { type: "string" } } });
const llvm = values["with-llvm"];
const target = llvm && `${process.platform}-${process.arch}`;
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

// Packing a copy keeps LLVM out of the checkout, where the server would find it, and out of `npm pack`.
const stage = mkdtempSync(join(tmpdir(), "gpuir-vsix-"));
try {
  for (const part of manifest.files) cpSync(part, join(stage, part), { recursive: true });
  if (llvm) {
    copyLlvm(llvm, join(stage, "llvm"));
    manifest.files.push("llvm");
  }
  writeFileSync(join(stage, "package.json"), JSON.stringify(manifest, null, 2));
  await createVSIX({
    cwd: stage,
    packagePath: resolve(values.out ?? (target ? `gpuir-${target}.vsix` : "gpuir.vsix")),
    target,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
} finally {
  rmSync(stage, { recursive: true });
}
