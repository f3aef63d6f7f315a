import assert from "node:assert/strict";
import fc from "fast-check";
import { lookalikes } from "../../server/src/ir/lookalikes";
import { Module } from "../../server/src/ir/module";
import { runs } from "../support/samples";

describe("lookalikes", () => {
  const ids = ["sin", "cos", "fma", "clamp", "rint"].flatMap((name) =>
    Array.from({ length: 1000 }, (_, index) => `@lib_${name}_v${index}_f32`),
  );
  const module = new Module(ids.map((id) => `declare void ${id}()\n`).join(""));

  it("are few, and hold the name that a slip at its start or its end stands for, wherever it is in a library", () => {
    fc.assert(
      fc.property(fc.constantFrom(...ids), fc.constantFrom(1, 2, 3, -1, -2, -3), (id, at) => {
        const found = lookalikes(module, `${id.slice(0, at)}q${id.slice(at)}`);
        assert.ok(found.includes(id) && found.length < 100);
      }),
      runs(200),
    );
  });
});
