import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { withEditor } from "../support/editor";
import { HEALTHY } from "../support/kernels";

const FILES = 50;
const EDITS = 10_000;

const megabytes = (pid: number) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1]) / 1024;

function descendants(pid: number): number[] {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean).map(Number);
    return [...children, ...children.flatMap(descendants)];
  } catch {
    return [];
  }
}

describe("a long session", () => {
  it(`keeps memory and processes bounded over ${FILES} files and ${EDITS} edits`, function () {
    if (process.platform !== "linux") this.skip();
    this.timeout(1_200_000);
    // With this cap, a leak ends the server, however lazily it would otherwise collect.
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=96" };
    return withEditor(
      async (editor) => {
        const pid = editor.server.pid!;
        const documents = Array.from({ length: FILES }, (_, index) =>
          editor.open(HEALTHY.replaceAll("@total", `@total${index}`)),
        );
        const constants = documents.map(() => "1");
        const peak = { megabytes: 0, processes: 0 };
        for (let edit = 0; edit < EDITS; edit++) {
          // Bursts of typing in one file after another, each edit new, and every third half typed.
          const index = Math.floor(edit / 10) % FILES;
          const constant = edit % 10 !== 9 && edit % 3 === 0 ? `%typo${edit}` : String(edit + 2);
          documents[index].replace(`%mine, ${constants[index]}\n`, `%mine, ${constant}\n`);
          constants[index] = constant;
          await (edit % 5 === 4 ? documents[index].assembly(`total${index}`) : documents[index].hover("%bumped ="));
          peak.megabytes = Math.max(peak.megabytes, megabytes(pid));
          peak.processes = Math.max(peak.processes, descendants(pid).length);
        }
        for (const [index, document] of documents.entries()) {
          assert.deepEqual(await document.settled(), []);
          assert.match(await document.hover("%bumped ="), new RegExp(`add.*${constants[index]}`));
        }
        console.log(`peak: ${peak.megabytes.toFixed(0)} MB, ${peak.processes} processes`);
        assert.ok(peak.megabytes < 260 && peak.processes <= 20, JSON.stringify(peak));
        assert.equal(editor.log, "");
      },
      { env },
    );
  });
});
