// Runs a terminal editor in a tmux of its own, with the configuration that docs/editors.md gives.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { killFamily } from "../../server/src/toolchain/operating-system";
import { eventually } from "../support/eventually";

const ROOT = join(__dirname, "../..");

/** The code blocks of one language in the docs. */
export function documented(language: string): string[] {
  const page = readFileSync(join(ROOT, "docs/editors.md"), "utf8");
  return [...page.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);
}

export interface Terminal {
  /** Sends keys by tmux's names for them. Any other word is typed as it is. */
  press(...keys: string[]): Promise<void>;
  screen(): string;
  cursorRow(): number;
  /** Waits for the screen to match, pressing `keys` before each look. */
  shows(pattern: RegExp, keys?: string[]): Promise<void>;
}

/** Opens the NVPTX example with `command`, in a home folder that holds only `files`. */
export async function withTerminal(
  command: string[],
  files: Record<string, string>,
  story: (terminal: Terminal) => Promise<void>,
) {
  const home = mkdtempSync(join(tmpdir(), "gpuir-editor-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  cpSync(join(ROOT, "examples/nvptx.ll"), join(home, "my kernel.llir"));
  mkdirSync(join(home, "bin"));
  symlinkSync(join(ROOT, "dist/gpuir.js"), join(home, "bin/gpuir"));

  const env = { HOME: home, PATH: join(home, "bin") + delimiter + process.env.PATH, LANG: "C.UTF-8", TMPDIR: home };
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-S", join(home, "tmux"), ...args], { cwd: home, env, encoding: "utf8" });
  const screen = () => tmux("capture-pane", "-p");
  const press = async (...keys: string[]) => {
    for (const key of keys) {
      tmux("send-keys", "--", key);
      // Without a pause, a terminal reads Escape and the next key as one chord.
      await setTimeout(key === "Escape" ? 400 : 100);
    }
  };

  tmux("new-session", "-d", "-x", "200", "-y", "70", ...command, "my kernel.llir");
  try {
    await story({
      screen,
      press,
      cursorRow: () => Number(tmux("display-message", "-p", "#{cursor_y}")),
      shows: (pattern, keys = []) =>
        eventually(async () => {
          await press(...keys);
          assert.ok(pattern.test(screen()), `no ${pattern} in:\n${screen()}`);
        }),
    });
  } finally {
    // A gentler signal would have the editor save its state into the folder as it is removed. tmux ends with it.
    // Neovim's screen and its editor are two processes.
    killFamily(Number(tmux("display-message", "-p", "#{pane_pid}")));
    await eventually(() => rmSync(home, { recursive: true, force: true }));
  }
}
