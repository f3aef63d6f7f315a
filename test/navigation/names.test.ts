import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { URI } from "vscode-uri";
import { positionIn } from "../support/workspace";
import { SAMPLE } from "./sample";
import { askAt, sharedEditor, textIn } from "./shared-editor";

const starts = (locations) => locations.map(({ range }) => range.start);
const at = (...pieces: string[]) => pieces.map((piece) => positionIn(SAMPLE, piece));

describe("definitions and references", () => {
  const editor = sharedEditor();

  for (const [what, use, definition] of [
    ["a value", "slt i32 %t|id", "%tid ="],
    ["a value, from its end", "slt i32 %tid|", "%tid ="],
    ["a parameter", "%tid, |%n", "i32 |%n)"],
    ["a quoted name", 'br i1 %"is |inside"', '%"is inside" ='],
    ["a name in needless quotes", '(i32 %"t|id")', "%tid ="],
    ["a label", "label %w|ork", "work:"],
    ["a debug record's value", "#dbg_value(i32 |%tid", "%tid ="],
    ["a type that shares a value's name", "extractvalue |%pair", "%pair = type"],
    ["a value that shares a type's name", "extractvalue %pair |%pair", "%pair = load"],
    ["an unnamed parameter", "%4, |%1", "%0, |i32)"],
    ["an unnamed result", "(i32 |%5", "add i32 %4"],
    ["an unnamed block", "[ %0, |%2 ]", "br label %3"],
    ["a block's address", "(@scale, |%done)", "done:"],
    ["a function", "call i32 @num|bers", "define i32 |@numbers"],
    ["an attribute group", "%tid) |#0", "attributes |#0"],
    ["a comdat", "comdat(|$scale)", "$scale ="],
    ["an implied comdat", "#0 com|dat", "$scale ="],
    ["metadata", "align 4, !dbg |!6", "!6 ="],
    ["!dbg, when the source is not here", "align 4, !d|bg", "!6 ="],
  ]) {
    it(`finds the definition of ${what}`, async () => {
      assert.deepEqual(starts(await askAt(editor.open(SAMPLE), "definition", use)), at(definition));
    });
  }

  it("finds nothing in comments and strings", async () => {
    const document = editor.open(SAMPLE);
    for (const piece of ["; %t|id in", 'c"@t|ile', "u32 %t|id"])
      assert.deepEqual(await askAt(document, "definition", piece), []);
  });

  it("finds every use, and nothing in comments, strings or other functions", async () => {
    const document = editor.open(SAMPLE);
    const uses = async (piece: string, includeDeclaration = false) =>
      starts(await askAt(document, "references", piece, { context: { includeDeclaration } }));
    assert.deepEqual(await uses("%tid ="), at("value(i32 |%tid", "slt i32 |%tid", "%first, i32 |%tid", '%"tid"'));
    assert.deepEqual(await uses("@tile ="), at("(3) |@tile to"));
    assert.deepEqual(await uses("$scale ="), at("comdat(|$scale", "#0 |comdat"));
    assert.deepEqual(await uses("!1 ="), at("C99, file: |!1", '"scale", file: |!1', "!4, file: |!1"));
    assert.deepEqual(
      await uses("do|ne:", true),
      at("(@scale, |%done", "%work, label |%done", "%sum, label |%done", "br label |%done", "done:"),
    );
  });

  it("highlights a definition as a write", async () => {
    const found = await askAt(editor.open(SAMPLE), "documentHighlight", "store i32 |%sum");
    assert.deepEqual(
      found.map(({ kind }) => kind),
      [3, 2, 2],
    );
  });

  it("works on half-typed lines", async () => {
    const document = editor.open(SAMPLE);
    document.replace("  ret void", '  %x = getelementptr %"odd type" %first,\n  ret void');
    const found = async (piece: string) => textIn(document, (await askAt(document, "definition", piece))[0].range);
    assert.equal(await found('type" |%first'), "%first");
    assert.equal(await found('getelementptr |%"odd'), '%"odd type"');
  });

  it("leads from a value to the named types that it holds or points to", async () => {
    const document = editor.open(SAMPLE);
    const found = async (piece: string) => starts(await askAt(document, "typeDefinition", piece));
    assert.deepEqual(await found("%pair |%pair"), at("%pair = type"));
    assert.deepEqual(await found("ptr |%in,"), at('%"odd type" ='));
    assert.deepEqual(await found("@tile ="), at("%pair = type"));
    assert.deepEqual(await found("%tid ="), []);
  });
});

describe("navigation across files", () => {
  let root: string;
  const uriOf = (name: string) => URI.file(join(root, name)).toString();
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  const places = (locations) =>
    locations.map(({ uri, range: { start } }) => `${uri.slice(uriOf("").length + 1)}:${start.line}:${start.character}`);
  const external = (linkage = "") => `define ${linkage}i32 @external(i32, ...) {\n  ret i32 0\n}\n`;

  before(() => (root = mkdtempSync(join(tmpdir(), "gpuir-"))));
  after(() => rmSync(root, { recursive: true }));
  const editor = sharedEditor(() => ({ rootUri: uriOf("") }));

  it("goes from a declare to its define, on disk or as it is in the editor", async () => {
    const document = editor.open(SAMPLE, uriOf("out/main.ll"));
    const found = async () => places(await askAt(document, "definition", "declare i32 @ext|ernal"));
    write("private.ll", external("internal "));
    write("node_modules/other.ll", external());
    assert.deepEqual(await found(), [`out/main.ll:${at("declare i32 @external")[0].line}:12`]);

    write("lib/far.ll", `\ufeff${external()}`);
    write("out/near.ll", external());
    assert.deepEqual(await found(), ["out/near.ll:0:11", "lib/far.ll:0:11"]);
    rmSync(join(root, "out/near.ll"));
    write("lib/far.ll", `\n${external()}`);
    assert.deepEqual(await found(), ["lib/far.ll:1:11"]);
    const open = editor.open(`\n\n\n${external()}`, uriOf("lib/far.ll"));
    assert.deepEqual(await found(), ["lib/far.ll:3:11"]);
    open.close();
  });

  it("finds symbols by their letters, best first", async () => {
    write("maths.ll", "@s_q_r_t = global i32 0\n@sqrt_table = global i32 0\n%sqrt = type {}\ndeclare void @sqrtf()\n");
    const found = await editor.current().request("workspace/symbol", { query: "SQRT" });
    assert.deepEqual(
      found.map(({ name }) => name),
      ["%sqrt", "@sqrt_table", "@s_q_r_t"],
    );
  });

  it("goes from !dbg to the source, through inlining, though it was compiled elsewhere", async () => {
    write("kernels/scale.cu", "");
    write("scale.cu", "");
    write("out/include/sum.h", "");
    const document = editor.open(SAMPLE, uriOf("out/main.ll"));
    const found = async (piece: string) => places(await askAt(document, "definition", piece));
    assert.deepEqual(await found("align 4, !d|bg"), ["kernels/scale.cu:2:4"]);
    assert.deepEqual(await found("], !d|bg"), ["out/include/sum.h:1:0", "kernels/scale.cu:2:4"]);
    assert.deepEqual(await found("comdat !d|bg"), ["kernels/scale.cu:1:0"]);
    assert.deepEqual(await found("!7 = !DILocal|Variable"), ["kernels/scale.cu:2:0"]);
    document.replace("/elsewhere/kernels", root);
    assert.deepEqual(await found("!6 ="), ["scale.cu:2:4"]);
  });

  it("survives metadata that refers to itself", async () => {
    const document = editor.open("!0 = !DILocation(line: 1, scope: !0, inlinedAt: !0)\n");
    assert.equal((await askAt(document, "definition", "!0"))[0].uri, document.uri);
  });
});
