import assert from "node:assert/strict";
import { Editor, withEditor } from "../support/editor";
import { HEALTHY, TWO_FAILURES } from "../support/kernels";

const summary = (diagnostics) =>
  diagnostics.map(({ range, severity, code }) => `${range.start.line + 1} ${severity} ${code}`);

describe("editing over the protocol", () => {
  let editor: Editor;
  before(async () => void (editor = await Editor.start()));
  after(() => editor.stop());

  it("reports each failure on its line, and still compiles the function between them", async () => {
    const document = editor.open(TWO_FAILURES);
    const found = await document.settled();
    assert.deepEqual(
      found.map(({ range }) => range.start.line + 1),
      [5, 18],
    );
    assert.match(found[0].message, /sm_90a/);
    assert.match(await document.hover("fmul"), /mul(\.rn)?\.f32/);
    document.replace("sm_75", "sm_90a");
    assert.deepEqual(await document.settled(), []);
  });

  it("publishes a slip with the version that has it, and keeps LLVM's findings on their shifted lines", async () => {
    const document = editor.open(TWO_FAILURES);
    await document.settled();
    const published = editor.next(
      "textDocument/publishDiagnostics",
      ({ uri, version }) => uri === document.uri && version === 2,
    );
    document.replace("  %scaled =", "  %extra = fadd float %nothing, 1.0\n  %scaled =");
    const errors = (await published).diagnostics.filter(({ severity }) => severity === 1);
    assert.deepEqual(
      errors.map(({ range }) => range.start.line + 1),
      [5, 11, 19],
    );
  });

  it("shows a half-typed function's last assembly as stale, and says why there is no new one", async () => {
    const document = editor.open(HEALTHY);
    await document.settled();
    document.replace("%mine, 1", "%mine,");
    assert.match(await document.hover("call i32 @llvm.nvvm.redux"), /stale[^]*redux\.sync/);
    const { functions } = await document.assembly();
    assert.deepEqual(
      functions.map(({ error }) => Boolean(error)),
      [false, false, true],
    );
  });

  it("says on a function's name which target it has, and why", async () => {
    const hover = await editor
      .open(HEALTHY)
      .settled()
      .then(() => editor.open(HEALTHY).hover("@scale"));
    assert.match(hover, /sm_90a[^]*target-cpu[^]*LLVM \d+/);
  });

  it("answers for one function with IR lines, and for a name that is not there", async () => {
    const document = editor.open(HEALTHY);
    const { version, target, functions } = await document.assembly("scale");
    assert.deepEqual([version, target.cpu, functions.length], [1, "sm_90a", 1]);
    assert.equal(functions[0].lines.find(({ text }) => text.includes("st.global")).source, 11);
    assert.match((await document.assembly("absent")).functions[0].error, /no function @absent/);
  });

  it("offers a finding's fix as a code action", async () => {
    const document = editor.open(HEALTHY.replace("%value, %factor", "%value, %factro"));
    await document.settled();
    const [fix] = await document.actions("%factro");
    document.change(...fix.edit.changes[document.uri].map(({ range, newText }) => ({ range, text: newText })));
    assert.equal(document.text, HEALTHY);
  });

  it("clears a file's diagnostics when it closes", async () => {
    const document = editor.open(TWO_FAILURES);
    await document.settled();
    const last = editor.next("textDocument/publishDiagnostics", ({ uri }) => uri === document.uri);
    document.close();
    assert.deepEqual((await last).diagnostics, []);
  });

  const RESPELLINGS = {
    "CRLF line ends": (text) => text.replaceAll("\n", "\r\n"),
    "bare CR line ends": (text) => text.replaceAll("\n", "\r"),
    "a byte order mark": (text) => `\ufeff${text}`,
    "tabs and no last line end": (text) => text.replace(/^ +/gm, "\t").trimEnd(),
    "other scripts": (text) => text.replaceAll("%bumped", '%"größe; 🚀"').replaceAll("\n", ' ; 核 "{\n'),
  };
  for (const [name, respell] of Object.entries(RESPELLINGS)) {
    it(`gives the clean file's result for ${name}, in an untitled buffer`, async () => {
      const outcome = async (document) => {
        const { functions } = await document.assembly();
        return [summary(await document.settled()), functions.map(({ lines }) => lines)];
      };
      assert.deepEqual(
        await outcome(editor.open(respell(TWO_FAILURES), `untitled:${encodeURIComponent(name)}`)),
        await outcome(editor.open(TWO_FAILURES)),
      );
    });
  }

  it("counts columns in UTF-16", async () => {
    const document = editor.open('define i32 @f(i32 %"🚀") {\n\t%"核" = add i32 %"🚀", %gone\n\tret i32 %"核"\n}\n');
    assert.deepEqual((await document.settled())[0].range, document.rangeOf("%gone"));
  });

  it("logs nothing", () => assert.equal(editor.log, ""));
});

describe("settings over the protocol", () => {
  it("follows a change of target, of a rule's level and of llc", () =>
    withEditor(async (editor) => {
      const document = editor.open(HEALTHY.replace('"target-cpu"="sm_90a"', "nounwind"));
      const configure = (gpuir) => editor.notify("workspace/didChangeConfiguration", { settings: { gpuir } });
      assert.deepEqual(await document.settled(), []);
      configure({ target: { cpu: "sm_80" } });
      const [{ code, severity }] = await document.settled();
      assert.equal(severity, 1);
      configure({ target: { cpu: "sm_80" }, rules: { [code]: "hint" } });
      assert.deepEqual(summary(await document.settled()), [`5 4 ${code}`]);
      configure({ llc: "/absent/llc" });
      assert.deepEqual(summary(await document.settled()), ["1 3 no-llc"]);
      assert.match((await document.assembly("scale")).functions[0].error, /llc/);
    }));

  it("takes a value of the wrong type for unset", () =>
    withEditor(async (editor) => assert.deepEqual(await editor.open(HEALTHY).settled(), []), {
      settings: { target: null, rules: 3, llcArgs: "-O0", timeoutSeconds: "soon" },
    }));
});
