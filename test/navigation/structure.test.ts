import assert from "node:assert/strict";
import { withEditor } from "../support/editor";
import { positionIn } from "../support/workspace";
import { SAMPLE } from "./sample";
import { askAt, sharedEditor, textIn } from "./shared-editor";

describe("a file's structure", () => {
  const editor = sharedEditor(() => ({
    capabilities: { textDocument: { documentSymbol: { hierarchicalDocumentSymbolSupport: true } } },
  }));

  it("has an outline, with kernels marked and blocks inside their functions", async () => {
    const document = editor.open(SAMPLE);
    const symbols = await document.ask("textDocument/documentSymbol");
    const named = (wanted: string) => symbols.find(({ name }) => name === wanted);
    assert.deepEqual(
      symbols.slice(0, 4).map(({ name }) => name),
      ["%pair", '%"odd type"', "$scale", "@tile"],
    );
    assert.equal(symbols.at(-1).name, "!llvm.module.flags");
    assert.equal(named("@tile").detail, "shared [4 x %pair]");
    assert.equal(named("@scale").detail, "kernel void (ptr addrspace(1), ptr, i32)");
    assert.match(textIn(document, named("@scale").range), /^define[^]*ret void\n\}$/);
    assert.deepEqual(
      named("@scale").children.map(({ name }) => name),
      ["entry", "work", "more", "done"],
    );
    assert.match(textIn(document, named("@scale").children[3].range), /^done:[^]*ret void$/);
  });

  it("has a flat outline for a client that knows no nesting", () =>
    withEditor(async (plain) => {
      const symbols = await plain.open("define void @f() {\nentry:\n  %x =").ask("textDocument/documentSymbol");
      assert.deepEqual(
        symbols.map(({ name, containerName, location }) => [name, containerName, location.range.end.line]),
        [
          ["@f", undefined, 2],
          ["entry", "@f", 2],
        ],
      );
    }));

  it("folds functions, blocks, comments and runs of statements", async () => {
    const text =
      "; RUN: a\n; RUN: b\ndefine void @f() {\na:\n  br label %b\n\nb:\n  ret void\n}\n\n!0 = !{}\n!1 = !{}\n\n";
    assert.deepEqual(await editor.open(text).ask("textDocument/foldingRange"), [
      { startLine: 0, endLine: 1, kind: "comment" },
      { startLine: 2, endLine: 7 },
      { startLine: 3, endLine: 4 },
      { startLine: 6, endLine: 7 },
      { startLine: 10, endLine: 11 },
    ]);
  });

  it("widens a selection from a name to its function", async () => {
    const document = editor.open(SAMPLE);
    const positions = [positionIn(SAMPLE, "(i32 %fi|rst"), { line: 2, character: 0 }];
    const [first, blank] = await document.ask("textDocument/selectionRange", { positions });
    const steps: string[] = [];
    for (let each = first; each; each = each.parent) steps.push(textIn(document, each.range).slice(0, 12));
    assert.deepEqual(steps, [
      "%first",
      "i32 %first",
      "i32 %first, ",
      "(i32 %first,",
      "%sum = call ",
      "work:       ",
      "define ptx_k",
    ]);
    assert.deepEqual(blank.range.start, positions[1]);
  });

  it("lists callers and callees, but not other uses of a function", async () => {
    const document = editor.open(SAMPLE);
    const calls = async (direction: string, piece: string) => {
      const [item] = await askAt(document, "prepareCallHierarchy", piece);
      const found = await editor.current().request(`callHierarchy/${direction}Calls`, { item });
      return found.map(
        ({ from, to, fromRanges }) => `${(from ?? to).name} ${fromRanges.map((each) => textIn(document, each))}`,
      );
    };
    assert.deepEqual(await calls("incoming", "declare i32 |@external"), ["@numbers @external"]);
    assert.deepEqual(await calls("incoming", "invoke void |@throws"), ["@throws @throws"]);
    assert.deepEqual((await calls("outgoing", "store")).slice(1), ["@numbers @numbers"]);
  });
});
