// Real VS Code, served to a browser, with gpuir as its only extension.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { requiredProgram } from "./programs";

export interface CodeServerOptions {
  /** A packaged extension. Without one, this checkout's last build runs. */
  vsix?: string;
  /** The user's settings, as opposed to the workspace's. */
  settings?: Record<string, unknown>;
  /** Leaves the workspace in Restricted Mode. */
  untrusted?: boolean;
  /** A command that VS Code runs under, such as a sandbox. */
  prefix?: string[];
}

const ROOT = join(__dirname, "../..");

/** Starts VS Code with all its state under `home`. */
export async function startCodeServer(home: string, options: CodeServerOptions) {
  const program = requiredProgram("code-server", "CODE_SERVER");
  const extensions = join(home, "extensions");
  const folders = ["--user-data-dir", join(home, "data"), "--extensions-dir", extensions];
  const env = {
    ...process.env,
    // conda-forge's launcher runs the first node on PATH, and needs the one beside it.
    PATH: dirname(program) + delimiter + process.env.PATH,
    XDG_CONFIG_HOME: join(home, "config"),
    XDG_DATA_HOME: join(home, "share"),
    EXTENSIONS_GALLERY: "{}",
  };

  mkdirSync(join(home, "data/User"), { recursive: true });
  writeFileSync(join(home, "data/User/settings.json"), JSON.stringify(options.settings ?? {}));
  if (options.vsix) execFileSync(program, [...folders, "--install-extension", options.vsix], { env, stdio: "pipe" });
  else {
    for (const part of ["package.json", "dist", "syntaxes"]) {
      cpSync(join(ROOT, part), join(extensions, "gpuir", part), { recursive: true });
    }
  }

  const [command, ...args] = [
    ...(options.prefix ?? []),
    program,
    ...folders,
    "--bind-addr=127.0.0.1:0",
    "--auth=none",
    "--disable-telemetry",
    "--disable-update-check",
    "--disable-getting-started-override",
    "--disable-proxy",
    ...(options.untrusted ? [] : ["--disable-workspace-trust"]),
  ];
  // Its own process group lets one signal end the launcher, the extension host and the language server.
  const child = spawn(command, args, { env, detached: true, stdio: "pipe" });
  const kill = () => process.kill(-child.pid!, "SIGKILL");
  process.once("exit", kill);
  child.once("exit", () => process.off("exit", kill));

  const host = await new Promise<string>((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (chunk) => (log += chunk));
    child.stdout.on("data", (chunk) => {
      const listening = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec((log += chunk));
      if (listening) resolve(listening[1]);
    });
    child.once("error", reject).once("exit", () => reject(new Error(`code-server ended:\n${log}`)));
  });

  return {
    host,
    async stop() {
      const ended = once(child, "exit");
      kill();
      await ended;
    },
  };
}
