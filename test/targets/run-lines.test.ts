import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { Module } from "../../server/src/ir/module";
import { readLlcFlags } from "../../server/src/targets/flags";
import { readCommands, runLinesOf } from "../../server/src/targets/run-lines";
import { runs } from "../support/samples";
import { llvmTool } from "../support/tools";

describe("RUN lines", () => {
  it("are read as commands, with their continuations", () => {
    const text =
      "; RUN: not --crash llc -O 2 < %s \\\n; RUN:   2>&1 -o '%t a' | FileCheck %s\n; RUN: %if ptxas %{ llc %}\n";
    const [first, second] = runLinesOf(new Module(text));
    const redirections = [
      { operator: "<", target: "%s" },
      { operator: "2>&", target: "1" },
    ];
    assert.deepEqual(first.commands, [
      { program: "llc", args: ["-O", "2", "-o", "%t a"], expects: "crash", redirections, joiner: "|" },
      { program: "FileCheck", args: ["%s"], expects: "success", redirections: [], joiner: "" },
    ]);
    assert.deepEqual([first.comments.length, second.condition, second.llc?.program], [2, "ptxas", "llc"]);
  });

  it("can be half typed", () => {
    const text = fc.string({
      unit: fc.constantFrom("llc", "not", " ", "|", "2>", "&", "'", '"', "${", "$x", "\\", "#", "*"),
    });
    fc.assert(
      fc.property(text, (line) =>
        readCommands(line).every(({ args }) => args.every((each) => typeof each === "string")),
      ),
      runs(500),
    );
  });
});

describe("flags from a file", () => {
  it("pass when they steer code generation", () => {
    const args =
      "--mtriple nvptx -mattr=+a -mattr=-b -O0 --fp-contract fast -global-isel -amdgpu-enable-vopd=0 -o - -stop-after isel";
    assert.deepEqual(readLlcFlags(args.split(" ")), {
      triple: "nvptx",
      arch: "",
      cpu: "",
      features: "+a,-b",
      allowed: ["-O0", "-fp-contract=fast", "-global-isel", "-amdgpu-enable-vopd=0"],
      leftOut: ["-stop-after"],
    });
  });

  it("never include one of llc's that takes free text, such as a path", async () => {
    const help = execFileSync(await llvmTool("llc"), ["--help-hidden"], { encoding: "utf8" });
    const numeric = /^(u?int|u?long|number|value|N|x|seed)$/;
    const names = [...help.matchAll(/^ {2}--?([\w-]+)\[?=<([^>]*)>/gm)]
      .filter(([, , kind]) => !numeric.test(kind))
      .map(([, name]) => name);
    assert.ok(names.includes("load") && names.length > 100);
    const passing = names.filter((name) => readLlcFlags([`-${name}=1`]).allowed.length > 0);
    const keywords = ["O", "amdgpu-sched-strategy", "amdgpu-use-native", "break-anti-dependencies", "nvvm-reflect-add"];
    assert.deepEqual(
      passing.filter((name) => !keywords.includes(name)),
      [],
    );
    assert.deepEqual(readLlcFlags(["@responses", "-fp-contract=@x", "-amdgpu-use-native=/x"]).allowed, []);
  });
});
