import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { layoutOf } from "../../server/src/ir/layout";
import { Module } from "../../server/src/ir/module";
import { VENDORS } from "../../server/src/targets/vendors";
import { llvmTool } from "../support/tools";

const scalar = fc.constantFrom(
  "i1",
  "i8",
  "i16",
  "i24",
  "i32",
  "i64",
  "i128",
  "half",
  "float",
  "double",
  "ptr",
  "ptr addrspace(3)",
);
const { type } = fc.letrec<{ type: string }>((tie) => ({
  type: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.tuple(fc.integer({ min: 1, max: 9 }), scalar).map(([count, lane]) => `<${count} x ${lane}>`),
    fc.tuple(fc.nat(5), tie("type")).map(([count, element]) => `[${count} x ${element}]`),
    fc
      .tuple(fc.array(tie("type"), { maxLength: 4 }), fc.boolean())
      .map(([fields, packed]) => (packed ? `<{ ${fields.join(", ")} }>` : `{ ${fields.join(", ")} }`)),
  ),
}));

describe("sizes of types", () => {
  for (const vendor of Object.values(VENDORS)) {
    it(`equal LLVM's on ${vendor.title}`, async () => {
      const types = fc.sample(type, { seed: 1, numRuns: 200 });
      const layout = vendor.dataLayout(vendor.defaultTriple);
      const sizeOf = (each, index) =>
        `define i64 @f${index}() {\n  ret i64 ptrtoint (ptr getelementptr (${each}, ptr null, i32 1) to i64)\n}\n`;
      const input = `target datalayout = "${layout}"\n${types.map(sizeOf).join("")}`;
      const folded = execFileSync(await llvmTool("opt"), ["-S", "-passes=instcombine"], { input, encoding: "utf8" });
      const module = new Module(types.map((each, index) => `%t${index} = type { ${each} }\n`).join(""));
      const sizes = types.map((_, index) => layoutOf(module, { kind: "named", text: `%t${index}` }, layout)!.size);
      assert.deepEqual(
        sizes,
        Array.from(folded.matchAll(/ret i64 (\d+)/g), ([, size]) => Number(size)),
      );
    });
  }
});
