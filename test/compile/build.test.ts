import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { rangeOf } from "../../server/src/ir/lines";
import { runs } from "../support/samples";
import { llvmTool } from "../support/tools";
import { GCN, PTX, textOf, withBuild } from "./samples";

/** Valid IR that gfx90a cannot select. */
const UNSELECTABLE = "call i32 @llvm.amdgcn.permlane64.i32(i32 %x)";

const findingsOf = (file) =>
  file.build
    .findings()
    .map(({ place, code }) => `${rangeOf(place)?.start.line} ${code}`)
    .sort();

describe("a file's build", function () {
  this.timeout(120_000);

  it("compiles again only the functions whose code an edit can change", () =>
    withBuild([PTX], async ({ all, inputs, replace }) => {
      await all();
      assert.equal(inputs.splice(0).length, 1);
      replace("  %m = xor", "  ; a comment\n\t%m = xor");
      await all();
      assert.deepEqual(inputs, []);
      replace("1001", "77");
      assert.match(textOf((await all())[1]), /77/);
      assert.equal(inputs.length, 1);
      assert.doesNotMatch(inputs[0], /@kernel|@other/);
      replace("77", "1001");
      await all();
      assert.equal(inputs.length, 1);
    }));

  it("answers for the text as it is when it answers", () =>
    withBuild([GCN, "editor"], async ({ file, fn, replace }) => {
      await file.configured();
      const asked = file.build.compiled(fn("other"));
      await new Promise(setImmediate);
      replace("1002", "4660");
      assert.match(textOf(await asked), /0x1234/);
    }));

  it("keeps a half-typed function's last result, stale, and its callers' assembly", () =>
    withBuild([GCN, "editor"], async ({ file, fn, all, replace }) => {
      await all();
      replace("mul i32 %x, 1001", "mul i32 %x,");
      const functions = await all();
      assert.deepEqual(
        functions.filter(({ error }) => error).map(({ name }) => name),
        ["twice"],
      );
      assert.match(textOf(functions[0]), /twice@rel32/);
      const { stale, compiled } = file.build.latest(fn("twice"))!;
      assert.ok(stale && textOf(compiled).includes("v_mul"));
      assert.deepEqual(findingsOf(file), []);
    }));

  for (const [what, piece, broken] of [
    ["a half-typed global", "global i32 3", "global i32 ("],
    ["half-typed metadata", "!{i32 0, i32 9}", "!{i32 0,"],
    [
      "a module flag that LLVM rejects",
      "!nvvm.annotations",
      '!llvm.module.flags = !{!9}\n!9 = !{i32 99, !"x"}\n!nvvm.annotations',
    ],
  ]) {
    it(`loses no assembly to ${what}`, () =>
      withBuild([PTX.replace(piece, broken)], async ({ all }) => {
        for (const { name, error } of await all()) assert.equal(error, undefined, name);
      }));
  }

  for (const purpose of ["editor", "check"] as const) {
    it(`reports a callee that llc fails on once, and nothing on its caller (${purpose})`, () => {
      const text = `${GCN.replace("mul i32 %x, 1001", UNSELECTABLE)}declare i32 @llvm.amdgcn.permlane64.i32(i32)\n`;
      return withBuild([text, purpose], async ({ file, one }) => {
        await file.settled();
        const line = text.split("\n").findIndex((each) => each.includes(UNSELECTABLE));
        assert.deepEqual(findingsOf(file).map(parseFloat), [line]);
        assert.match(textOf(await one("kernel")), /s_swappc/);
      });
    });
  }

  it("keeps no result of an llc that was killed or has been rebuilt", async () => {
    const folder = mkdtempSync(join(tmpdir(), "gpuir-test-"));
    const [llc, flag, real] = [join(folder, "llc"), join(folder, "kill"), await llvmTool("llc")];
    const install = (flags: string) => {
      const script = `case "$*" in *version*|*help*) exec ${real} "$@";; esac
input=$(cat)
[ -e ${flag} ] && kill -KILL $$
printf '%s' "$input" | ${real} "$@" ${flags}`;
      writeFileSync(llc, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    };
    install("");
    writeFileSync(flag, "");
    await withBuild([GCN, "asm", { llc }], async ({ one, replace }) => {
      assert.match((await one("other")).error!, /killed/);
      rmSync(flag);
      replace("@tile =", "\n@tile =");
      const before = textOf(await one("other"));
      assert.match(before, /v_xor/);
      install("-O0");
      assert.notEqual(textOf(await one("other")), before);
    }).finally(() => rmSync(folder, { recursive: true }));
  });

  for (const [name, text] of Object.entries({ PTX, GCN })) {
    it(`ends where a fresh open does, after any edits (${name})`, () => {
      const edits = [
        ["1001", "1001 1"],
        ["1001", "5"],
        ["1002", "6"],
        ["define internal i32 @twice", "define i32 @twice"],
        ["define i32 @other", "define void @added() {\n  ret void\n}\ndefine i32 @other"],
        ["  %m = xor", "  store volatile ptr @twice, ptr null\n  %m = xor"],
        ["  %a = call", "  ; note\n  %a = tail call"],
        ["done:\n", 'done:\n  fence syncscope("nowhere") acquire\n'],
      ];
      const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.constantFrom("wait", "ask", "go on")), {
        minLength: 2,
        maxLength: 4,
      });
      const outcome = async ({ all, file }) => ({ functions: await all(), findings: findingsOf(file) });
      const property = fc.asyncProperty(steps, (script) =>
        withBuild([text, "editor"], async (edited) => {
          await edited.all();
          for (const [[piece, replacement], then] of script) {
            if (edited.file.module.text.includes(piece)) edited.replace(piece, replacement);
            if (then === "wait") await edited.file.settled();
            else if (then === "ask") await edited.one("kernel");
          }
          assert.deepEqual(await outcome(edited), await withBuild([edited.file.module.text, "editor"], outcome));
        }),
      );
      return fc.assert(property, { ...runs(4), endOnFailure: true });
    });

    it(`gives the same lines from a batch as one by one (${name})`, async () => {
      const together = await withBuild([text], ({ all }) => all());
      await withBuild([text], async ({ one }) => {
        for (const each of together) assert.deepEqual(await one(each.name), each);
      });
    });
  }
});
