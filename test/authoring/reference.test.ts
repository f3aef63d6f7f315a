import assert from "node:assert/strict";
import fc from "fast-check";
import { TextDocument } from "vscode-languageserver-textdocument";
import { completion } from "../../server/src/features/completion";
import { hover } from "../../server/src/features/hover";
import { familyOf, usualOverloads } from "../../server/src/features/reference";
import { instructionTopic } from "../../server/src/features/reference/instructions";
import { signatureHelp } from "../../server/src/features/signature-help";
import { OPCODES } from "../../server/src/ir/keywords";
import { isAvailable } from "../../server/src/targets/intrinsics/availability";
import { findIntrinsic, intrinsicsOf, mangle } from "../../server/src/targets/intrinsics/catalogue";
import { instantiate } from "../../server/src/targets/intrinsics/signature";
import { gpuir } from "../support/editor";
import { runs, SAMPLES } from "../support/samples";
import { openText } from "../support/workspace";
import { accepted, TRIPLES } from "./completing";

const CLIENT = {
  snippets: true,
  markdown: true,
  resolvesDocumentation: false,
  labelDetails: true,
  insertReplace: true,
  deprecatedTag: true,
  signatureCommand: undefined,
};

describe("the reference texts", () => {
  it("cover every instruction", () =>
    assert.deepEqual(
      [...OPCODES].filter((opcode) => !instructionTopic(opcode)),
      [],
    ));

  for (const vendor of ["nvptx", "amdgpu"] as const) {
    it(`cover every ${vendor} intrinsic`, () => {
      assert.deepEqual(
        intrinsicsOf(vendor).flatMap((each) => (familyOf(each) ? [] : each.name)),
        [],
      );
    });
  }

  for (const [cpu, waveSize, names] of [
    [
      "gfx1100",
      32,
      "wmma.f32.16x16x16.f16 wmma.f16.16x16x16.f16 wmma.bf16.16x16x16.bf16 wmma.i32.16x16x16.iu8 wmma.i32.16x16x16.iu4 image.sample.2d image.load.2d image.store.2d ballot raw.ptr.buffer.load make.buffer.rsrc",
    ],
    [
      "gfx1201",
      32,
      "wmma.f32.16x16x16.bf16 wmma.f16.16x16x16.f16 wmma.f32.16x16x16.fp8.fp8 wmma.i32.16x16x32.iu4 global.load.tr.b64",
    ],
    [
      "gfx950",
      64,
      "ballot inverse.ballot readlane update.dpp ds.read.tr8.b64 mfma.scale.f32.16x16x128.f8f6f4 struct.ptr.buffer.store",
    ],
  ] as const) {
    it(`give overloads that ${cpu} builds`, async () => {
      const functions = names.split(" ").map((name, number) => {
        const intrinsic = findIntrinsic(`llvm.amdgcn.${name}`)!;
        const [overloads] = usualOverloads(intrinsic, cpu, waveSize);
        const { result, parameters } = instantiate(intrinsic.signature, overloads);
        const operands = parameters.map(
          ({ text }, index) =>
            `${text} ${intrinsic.signature.immediates.includes(index) ? (name.startsWith("image") && index < 2 ? 15 : 0) : `%p${index}`}`,
        );
        assert.notEqual(isAvailable(mangle(intrinsic, overloads), cpu), false, name);
        const call = `call ${result.text} @${mangle(intrinsic, overloads)}(${operands.join(", ")})`;
        const body = result.kind === "void" ? `${call}\n ret void` : `%r = ${call}\n ret ${result.text} %r`;
        return `define ${result.text} @f${number}(${operands.filter((each) => each.includes("%")).join(", ")}) {\n ${body}\n}\n`;
      });
      const { status, stdout } = await gpuir(["check", "--triple", TRIPLES.amdgpu, "--cpu", cpu, "-"], {
        input: functions.join(""),
      });
      assert.equal(status, 0, stdout);
    });
  }
});

describe("at any place in half-typed text", () => {
  it("hovers, signatures and completions answer, and every item applies", async () => {
    const cut = fc.tuple(
      fc.constantFrom(...SAMPLES),
      fc.nat(),
      fc.nat(40),
      fc.constantFrom("", "", "%", "@", '"', "(", "!", " "),
    );
    await fc.assert(
      fc.asyncProperty(cut, async ([sample, seed, gap, typed]) => {
        const offset = seed % (sample.length + 1);
        const text = sample.slice(0, offset) + typed + sample.slice(offset + gap);
        const position = TextDocument.create("", "llvm", 0, text).positionAt(offset + typed.length);
        const file = openText(text);
        await hover(file, position);
        signatureHelp(file, position, { markdown: true, labelOffsets: true });
        for (const item of completion(file, position, CLIENT).items as any[]) {
          const { start, end } = item.textEdit.range ?? item.textEdit.insert;
          assert.ok(
            start.line === position.line &&
              start.character <= position.character &&
              position.character <= end.character,
          );
          accepted(text, item);
        }
        file.close();
      }),
      runs(200),
    );
  });
});
