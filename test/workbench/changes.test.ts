import assert from "node:assert/strict";
import fc from "fast-check";
import { changedInstructions } from "../../server/src/features/workbench/changes";
import { runs } from "../support/samples";

const FORMS = [
  "\tadd.s32 \t%r#, %r#, 1;",
  "\tv_mul_f32_e32 v#, s#, v#",
  "\t@%p# bra \t$L__BB0_#;",
  "  /*00#0*/ FMUL R#, R#, R# ;",
];

const numbered = (forms: string[], first: number) =>
  forms.map((form, index) => ({ code: form.replaceAll("#", () => `${first++}`), ir: `%v${index}` }));

describe("changed instructions", () => {
  it("are just the new one, however the others are renumbered and moved", () => {
    const forms = fc.array(fc.constantFrom(...FORMS), { minLength: 1 });
    const property = fc.property(forms, fc.nat(99), fc.nat(), fc.nat(), (all, first, turn, where) => {
      const renumbered = numbered(all, first);
      const moved = [...renumbered.slice(turn % all.length), ...renumbered.slice(0, turn % all.length)];
      const at = where % (all.length + 1);
      const now = moved.toSpliced(at, 0, { code: "\tadd.s32 \t%r900, %r901, 1;", ir: "%new" });
      assert.deepEqual(changedInstructions(numbered(all, 0), now), [at]);
    });
    fc.assert(property, runs(200));
  });
});
