import assert from "node:assert/strict";
import fc from "fast-check";
import { Lexer, Token } from "../../server/src/ir/lexer";
import { applyEdits } from "../support/workspace";
import { printed, SAMPLE } from "./sample";
import { sharedEditor } from "./shared-editor";

const options = { tabSize: 8, insertSpaces: false };

/** Puts other white space between the tokens of each line. */
function scrambled(text: string, next: () => string) {
  let result = "";
  for (const lexer = new Lexer(text); ; lexer.next()) {
    const gap = text.slice(lexer.previousEnd, lexer.start);
    result +=
      gap === "" ? next().slice(1) : gap.includes(";") && !gap.includes("\n\n") ? gap : gap.replace(/ *$/, next());
    if (lexer.kind === Token.End) return result;
    result += text.slice(lexer.start, lexer.end);
  }
}

describe("formatting", () => {
  const editor = sharedEditor();
  const formatted = async (text: string) => {
    const document = editor.open(text);
    const edits = await document.ask("textDocument/formatting", { options });
    document.close();
    return applyEdits(text, edits);
  };
  const fn = (body: string) => `define void @f(i32 %a) {\n${body}\n}\n`;

  it("changes nothing in what LLVM prints", async () => {
    assert.deepEqual(await editor.open(await printed(SAMPLE)).ask("textDocument/formatting", { options }), []);
  });

  it("restores LLVM's layout from any spacing, with either line end", async () => {
    const meaning = await printed(SAMPLE);
    const spaces = fc.infiniteStream(fc.constantFrom(" ", "  ", "\t", " \t "));
    const property = fc.asyncProperty(spaces, fc.constantFrom("\n", "\r\n"), async (stream, lineEnd) => {
      const text = scrambled(SAMPLE, () => stream.next().value).replaceAll("\n", lineEnd);
      assert.equal(await printed(text), meaning);
      assert.equal(await formatted(text), SAMPLE.replaceAll("\n", lineEnd));
    });
    await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
  });

  it("keeps the program and every comment, wherever comments and line breaks stand, and is then done", async () => {
    const meaning = await printed(SAMPLE);
    const comments = (text: string) => text.match(/; note "\d+|\/\* ; \*\//g);
    const gaps = fc.infiniteStream(
      fc.oneof(
        { weight: 30, arbitrary: fc.constant(" ") },
        fc.constantFrom(" \n", " /* ; */"),
        fc.nat().map((n) => ` ; note "${n}\n`),
      ),
    );
    const property = fc.asyncProperty(gaps, async (stream) => {
      const text = scrambled(SAMPLE, () => stream.next().value);
      const result = await formatted(text);
      assert.equal(await printed(result), meaning);
      assert.deepEqual(comments(result), comments(text));
      assert.equal(await formatted(result), result);
    });
    await fc.assert(property, { seed: 2, numRuns: 12, endOnFailure: true });
  });

  it("gives each statement its own line", async () => {
    assert.equal(
      await formatted("@g=global i32 0 define void @f(i32 %a){br label %b b:;x\n%c=add i32 %a,\n1\n\n\n\nret void}"),
      `@g = global i32 0\n${fn("  br label %b\n\nb:;x\n  %c = add i32 %a, 1\n\n  ret void")}`,
    );
  });

  it("leaves comments where they are", async () => {
    const text = `\ufeff; RUN: llc  \n${fn("; CHECK: a\n  br label %b   ; why\n      ; ^^\nb:\n  ret void")}`;
    assert.equal(await formatted(text), text);
  });

  it("leaves what does not parse, and formats the rest", async () => {
    assert.equal(await formatted(fn("%b  =  add i32  %a,\nret  void")), fn("%b  =  add i32  %a,\n  ret void"));
    for (const text of ["define void  @f() {\nret  void\n", "@g  = globl  i32 0\n", "@g  = global i32 0  what\n"]) {
      assert.equal(await formatted(text), text);
    }
  });

  it("loses nothing after a stray quote", async () => {
    const text = fn('  %b = lo"ad i32, ptr null\n  fence  syncscope("agent") release\n  ret void');
    assert.equal(await formatted(text), text);
  });

  it("leaves the lines of a string that look like code", async () => {
    const text = 'module asm "\n@a  =  global  i32 0\n@b  =  global  i32 0\n@c = "\n';
    assert.equal(await formatted(`${text}@d  = global i32 0\n`), `${text}@d = global i32 0\n`);
  });

  it("leaves the other modules of an offload bundle", async () => {
    const part = (name: string, triple: string, code: string) =>
      `; __CLANG_OFFLOAD_BUNDLE____START__ ${name}\ntarget triple = "${triple}"\n${code}\n; __CLANG_OFFLOAD_BUNDLE____END__ ${name}\n`;
    const host = part("host-x86_64-unknown-linux-gnu-", "x86_64-unknown-linux-gnu", "@g  =  global i8 0");
    const device = (code: string) => part("hip-amdgcn-amd-amdhsa--gfx906", "amdgcn-amd-amdhsa", code);
    assert.equal(await formatted(device("@g  =  global i8 0") + host), device("@g = global i8 0") + host);
  });

  it("formats only the lines of a range", async () => {
    const document = editor.open(fn("%b  = add i32 %a, 1\n%c  = add i32 %a, 1\nret  void"));
    const range = { start: { line: 2, character: 0 }, end: { line: 3, character: 0 } };
    const edits = await document.ask("textDocument/rangeFormatting", { range, options });
    assert.equal(applyEdits(document.text, edits), fn("%b  = add i32 %a, 1\n  %c = add i32 %a, 1\nret  void"));
  });
});
