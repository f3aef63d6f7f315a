// Shell scripts that stand where a tool would, to inject faults or to pose as another installation.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { programAt } from "../../server/src/toolchain/search";
import { eventually } from "../support/eventually";

/** A fresh folder for each test of the enclosing suite. */
export function scratchFolder() {
  let folder = "";
  beforeEach(function () {
    if (process.platform === "win32") this.skip();
    folder = mkdtempSync(join(tmpdir(), "gpuir test ä-"));
  });
  afterEach(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name = "") => join(folder, name);
  const script = (name: string, body: string) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    return programAt(path(name));
  };
  return { path, script };
}

function contentOf(path: string) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The process ids that scripts appended to a file, once there are so many. */
export function recordedPids(path: string, count = 1) {
  return eventually(() => {
    const pids = contentOf(path).split("\n").slice(0, -1).map(Number);
    assert.ok(pids.length >= count, `${pids.length} of ${count} processes have started`);
    return pids;
  });
}

export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return !/State:\s+Z/.test(contentOf(`/proc/${pid}/status`));
  } catch {
    return false;
  }
}

export const ends = (pid: number) => eventually(() => assert.ok(!isRunning(pid), `process ${pid} is still running`));
