// `npm start [-- FILE]`: sets up, and shows a file's IR beside its assembly, with its diagnostics.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { inProject, node, setUp } from "./setup.mjs";

const MOST_ROWS = 200;

/** Each run of assembly lines stands beside the IR line that it came from. */
function rowsOf({ lines }, source) {
  const shown = lines.filter(({ text }) => text.trim());
  return shown.map(({ text, source: line }, index) => {
    const isNew = line !== undefined && line !== shown[index - 1]?.source;
    const ir = isNew ? `${String(line + 1).padStart(4)}  ${source[line]?.trim() ?? ""}` : "";
    return [ir, text.replace(/^\s+/, "  ").replace(/\s*\t\s*/g, " ")];
  });
}

function showSideBySide({ target, functions }, source) {
  const width = Math.floor((process.stdout.columns || 140) * 0.55);
  const fit = (text) => (text.length > width ? `${text.slice(0, width - 1)}…` : text.padEnd(width));
  const output = functions.flatMap((each) => [
    `\n@${each.name} for ${[target.triple, target.cpu, target.features].filter(Boolean).join(" ")}`,
    ...(each.error ? [`      No assembly: ${each.error}`] : []),
    ...rowsOf(each, source).map(([ir, assembly]) => `${fit(ir)} │ ${assembly}`),
  ]);
  console.log(output.slice(0, MOST_ROWS).join("\n"));
  if (output.length > MOST_ROWS)
    console.log(`… and ${output.length - MOST_ROWS} more lines, which "gpuir asm" prints.`);
}

setUp();

// npm runs scripts in the project's folder, but a file is named from where the user is.
process.chdir(process.env.INIT_CWD ?? ".");
const gpuir = inProject("dist/gpuir.js");
const given = process.argv.slice(2);
const args = given.length > 0 ? given : [relative(".", inProject("examples/nvptx.ll"))];

const asm = spawnSync(process.execPath, [gpuir, "asm", "--format=json", ...args], {
  encoding: "utf8",
  maxBuffer: Infinity,
  stdio: ["ignore", "pipe", "inherit"],
});
if (!asm.stdout) process.exit(asm.status || 1);
const file = args.find((arg) => /\.(ll|llir)$/.test(arg));
showSideBySide(JSON.parse(asm.stdout), file ? readFileSync(file, "utf8").split("\n") : []);

console.log(`\n$ gpuir check ${args.join(" ")}`);
// Errors in the file are what this shows; only a failure of the command itself is a failure.
if (node([gpuir, "check", ...args], ".") > 1) process.exit(2);

console.log(`
For your own file: npm start -- my.ll
To see this as you type, install the VS Code extension:
  npm run package && code --install-extension gpuir.vsix
Neovim, Helix and Emacs: docs/editors.md`);
