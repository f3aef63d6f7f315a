import assert from "node:assert/strict";
import fc from "fast-check";
import { diagnostics } from "../../server/src/features/diagnostics";
import { bodyOf } from "../../server/src/ir/body";
import { rangeOf } from "../../server/src/ir/lines";
import { Module } from "../../server/src/ir/module";
import { placeOfInstruction } from "../../server/src/ir/queries";
import { changed, changeFor, mutation, runs, SAMPLES } from "../support/samples";
import { openText, positionIn } from "../support/workspace";

const sample = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.constantFrom("", ...SAMPLES), fc.boolean())
  .map(([first, second, crlf]) => (crlf ? (first + second).replaceAll("\n", "\r\n") : first + second));

const parsed = (module: Module) =>
  JSON.stringify(
    module.entities.map((entity) => [entity, entity.kind === "function" && bodyOf(entity)]),
    (key, value) => (key === "revision" ? undefined : value instanceof Map ? [...value.keys()] : value),
  );

describe("incremental parsing", function () {
  if (process.env.GPUIR_FUZZ_SECONDS) this.timeout(0);

  it("ends where a fresh parse does, after any edits", () => {
    fc.assert(
      fc.property(sample, fc.array(fc.tuple(mutation, fc.boolean()), { minLength: 1, maxLength: 8 }), (text, steps) => {
        const module = new Module(text);
        parsed(module);
        for (const [step, parseNow] of steps) {
          const change = changeFor(text, step);
          module.edit(change.range, change.text);
          text = changed(text, change);
          if (parseNow) parsed(module);
        }
        assert.equal(module.text, text);
        assert.equal(parsed(module), parsed(new Module(text)));
      }),
      runs(1000),
    );
  });

  it("finds what a fresh open does, and no rule fails", async () => {
    const failures = [];
    const { error } = console;
    console.error = (...parts) => failures.push(parts);
    await fc
      .assert(
        fc.asyncProperty(
          sample,
          fc.array(fc.tuple(mutation, fc.nat(3)), { minLength: 1, maxLength: 6 }),
          async (text, steps) => {
            const file = openText(text);
            for (const [step, manner] of steps) {
              if (manner > 1) await file.settled();
              const change = changeFor(text, step);
              text = changed(text, change);
              file.edit([manner === 3 ? { text } : change], file.version + 1);
            }
            const fresh = openText(text);
            await Promise.all([file.settled(), fresh.settled()]);
            const [edited, expected] = [file, fresh].map((each) =>
              JSON.parse(JSON.stringify(diagnostics(each)).replaceAll(each.uri, "")),
            );
            for (const { workspace, uri } of [file, fresh]) workspace.close(uri);
            assert.deepEqual(failures.splice(0), []);
            assert.deepEqual(edited, expected);
          },
        ),
        runs(400),
      )
      .finally(() => (console.error = error));
  });

  const TEXT =
    "define i32 @f(i32 %a) {\n  %b = add i32 %a, 1\n  %c = add i32 %b, 1\n  %d = add i32 %c, 1\n  %e = mul i32 %d, 2\n  ret i32 %e\n}\n\ndefine void @g() {\n  ret void\n}\n";
  const insert = (module: Module, before: string, text: string) => {
    const start = positionIn(module.text, before);
    return module.edit({ start, end: start }, text);
  };

  it("keeps the entities and the instructions that an edit did not touch", () => {
    const module = new Module(TEXT);
    const [f, g] = module.functions;
    const before = bodyOf(f).instructions;
    assert.equal(insert(module, "  %e =", "  %x = add i32 1, 1\n").length, 1);
    const after = bodyOf(module.functions[0]).instructions;
    assert.equal(module.functions[1], g);
    assert.equal(after[0].operands, before[0].operands);
    assert.equal(after.at(-1)!.operands, before.at(-1)!.operands);
    assert.equal(module.declarationsVersion, 0);
  });

  it("moves a place with its code, and drops it with its code", () => {
    const module = new Module(TEXT);
    const [fn] = module.functions;
    const place = placeOfInstruction(fn, bodyOf(fn).instructions[1]);
    insert(module, "define i32", "; a comment\n");
    insert(module, "  %c =", "  %x = add i32 1, 1\n");
    insert(module, "i32 %b, 1", "nsw ");
    assert.deepEqual(rangeOf(place), { start: { line: 4, character: 2 }, end: { line: 4, character: 24 } });
    module.edit({ start: { line: 4, character: 0 }, end: { line: 5, character: 0 } }, "");
    assert.equal(rangeOf(place), undefined);
  });
});
