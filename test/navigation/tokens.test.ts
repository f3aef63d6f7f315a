import assert from "node:assert/strict";
import { withEditor, type Document } from "../support/editor";
import { applyEdits } from "../support/workspace";
import { SAMPLE } from "./sample";
import { sharedEditor } from "./shared-editor";

const everything = { start: { line: 0, character: 0 }, end: { line: 1000, character: 0 } };

function decoded({ text, editor }: Document, data: number[]) {
  const { tokenTypes, tokenModifiers } = editor.capabilities.semanticTokensProvider.legend;
  const lines = text.split("\n");
  const tokens: string[] = [];
  for (let at = 0, line = 0, column = 0; at < data.length; at += 5) {
    column = data[at + 1] + (data[at] > 0 ? 0 : column);
    line += data[at];
    const modifiers = tokenModifiers.filter((_, bit) => data[at + 4] & (1 << bit));
    tokens.push([lines[line].slice(column, column + data[at + 2]), tokenTypes[data[at + 3]], ...modifiers].join(" "));
  }
  return tokens;
}

describe("semantic tokens", () => {
  const editor = sharedEditor(() => ({
    capabilities: { textDocument: { semanticTokens: { requests: { range: true } } } },
  }));
  const full = (document: Document) => document.ask("textDocument/semanticTokens/full");
  const inRange = async (document: Document, range) =>
    decoded(document, (await document.ask("textDocument/semanticTokens/range", { range })).data);

  it("tell kinds of names apart, and mark what differs between threads", async () => {
    const document = editor.open(SAMPLE);
    assert.deepEqual(
      await inRange(document, document.rangeOf('%pair %pair, 0\n  %"is inside" = icmp slt i32 %tid, %n')),
      [
        "%pair type",
        "%pair variable",
        '%"is inside" variable declaration divergent',
        "%tid variable divergent",
        "%n parameter",
      ],
    );
    const all = decoded(document, (await full(document)).data);
    assert.deepEqual(all, await inRange(document, everything));
    for (const token of ["work label declaration", "@text variable declaration static readonly", "@numbers function"]) {
      assert.ok(all.includes(token), token);
    }
  });

  it("mark nothing as divergent on a CPU", async () => {
    const document = editor.open(SAMPLE.replace("nvptx64-nvidia-cuda", "x86_64-linux-gnu"));
    assert.doesNotMatch(String(decoded(document, (await full(document)).data)), /divergent/);
  });

  it("follow edits by a delta, also when only a declaration elsewhere changes", async () => {
    const document = editor.open(SAMPLE);
    let { data, resultId } = await full(document);
    for (const [piece, text] of [
      ["%first = e", "%x = add i32 %n, %tid\n  %first = e"],
      ["declare i32 @external(i32, ...)", "@external = global i8 0"],
    ]) {
      document.replace(piece, text);
      const delta = await document.ask("textDocument/semanticTokens/full/delta", { previousResultId: resultId });
      for (const edit of delta.edits) data = data.toSpliced(edit.start, edit.deleteCount, ...edit.data);
      resultId = delta.resultId;
      assert.deepEqual(data, (await full(editor.open(document.text))).data);
    }
  });

  it("come only by range for a very long file", async () => {
    const document = editor.open(`@g = global i8 0${"\n".repeat(30_000)}`);
    await assert.rejects(full(document), /Ask for a range/);
    assert.deepEqual(await inRange(document, everything), ["@g variable declaration static"]);
  });
});

describe("inlay hints", () => {
  const TEXT = `target triple = "amdgcn-amd-amdhsa"
define void @f(ptr addrspace(3) %p, <2 x i64> %v, { i8, half } %s) { ; addrspace(1)
  %a = icmp eq <2 x i64> %v, %v
  %b = getelementptr i8, ptr addrspace(77) null, i64 1
  %c = extractvalue { i8, half } %s, 1
  ret void
}
`;
  const hinted = async (document: Document, range = everything) => {
    const hints = await document.ask("textDocument/inlayHint", { range });
    const edits = hints.map(({ position, label }) => ({
      range: { start: position, end: position },
      newText: `«${label}»`,
    }));
    return applyEdits(document.text, edits).match(/\S+«.*?»/g);
  };

  it("name address spaces and unwritten result types, in the range and as the settings say", () =>
    withEditor(
      async (editor) => {
        const document = editor.open(TEXT);
        const [space, ...types] = (await hinted(document))!;
        assert.match(space, /^addrspace\(3\)«(LDS|local|shared)/);
        assert.deepEqual(types, ["%a«: <2 x i1>»", "%c«: half»"]);
        assert.deepEqual(await hinted(document, document.rangeOf("%c = extractvalue")), ["%c«: half»"]);
        assert.deepEqual(await hinted(editor.open(TEXT.replace("amdgcn-amd-amdhsa", "x86_64"))), types);

        for (const [inlayHints, wanted] of [
          [{ resultTypes: false }, [space]],
          [{ addressSpaces: false, resultTypes: true }, types],
        ]) {
          const refreshed = editor.next("workspace/inlayHint/refresh");
          editor.notify("workspace/didChangeConfiguration", { settings: { gpuir: { inlayHints } } });
          await refreshed;
          assert.deepEqual(await hinted(document), wanted);
        }
      },
      {
        settings: { llc: "/absent/llc", inlayHints: { resultTypes: true } },
        capabilities: { workspace: { inlayHint: { refreshSupport: true } } },
      },
    ));
});
