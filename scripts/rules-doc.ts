// Writes docs/rules.md and the schema of the `gpuir.rules` setting from the table of codes and its fixtures.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { globSync } from "tinyglobby";
import type { Code } from "../server/src/checks/rule";
import { CODE_GROUPS, CODES } from "../server/src/workspace/codes";
import { isMark, sectionsOf, type Section } from "../test/support/marks";

const ROOT = join(__dirname, "..");

const INTRODUCTION = `# Diagnostics

<!-- Made by \`npm run docs\` from the rules and their fixtures. -->

An *error* is what the toolchain (llvm-as, llc, the assembler or the linker) would reject. A *warning* builds, but is
wrong or loses code. Notes on optimisation are *information* or *hints*.

| To | Do this |
| --- | --- |
| Change a code's level, or turn it off | \`"gpuir.rules": { "unused-value": "off" }\`, or \`--rule unused-value=off\` |
| Silence codes on one line | End the line with \`; gpuir-ignore: code, other-code\`, or put that alone on the line above |
| Apply the fixes that keep the program's meaning | \`gpuir check --fix\` |

The tests run every example on this page.`;

export function examplesOf(code: string): Section[] {
  const [path] = globSync(`test/fixtures/**/${code}.ll`, { cwd: ROOT, absolute: true });
  return path ? sectionsOf(path).filter(({ title }) => title === "bad" || title === "good") : [];
}

function example({ title, options, text, marks }: Section): string {
  const marked = new Set(marks.map(({ line }) => line));
  const lines = text
    .trimEnd()
    .split("\n")
    .flatMap((line, index) => (isMark(line) ? [] : marked.has(index) ? `${line} ; <- here` : line));
  const condition =
    options.llc === "none"
      ? ", with no llc"
      : options.llc
        ? `, with LLVM ${options.llc}`
        : options.ptxas
          ? ", with ptxas"
          : "";
  return `${title === "bad" ? "Bad" : "Good"}${condition}:\n\n\`\`\`llvm\n${lines.join("\n")}\n\`\`\``;
}

function entry({ code, severity, summary }: Code): string {
  return [
    `### ${code}`,
    `*${severity[0].toUpperCase()}${severity.slice(1)}.* ${summary}`,
    ...examplesOf(code).map(example),
  ].join("\n\n");
}

function page(): string {
  const groups = Object.entries(CODE_GROUPS).map(([title, codes]) =>
    [`## ${title}`, codes.map(({ code }) => `[${code}](#${code})`).join(" · "), ...codes.map(entry)].join("\n\n"),
  );
  return [INTRODUCTION, ...groups].join("\n\n");
}

function manifest(): string {
  const json = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const setting = [json.contributes.configuration].flat().find(({ properties }) => properties["gpuir.rules"])
    .properties["gpuir.rules"];
  setting.propertyNames = { enum: CODES.map(({ code }) => code).sort() };
  return JSON.stringify(json, undefined, 2);
}

/** What each generated file should hold, by its path. */
export async function generated(): Promise<[string, string][]> {
  const texts = { "docs/rules.md": page(), "package.json": manifest() };
  return Promise.all(
    Object.entries(texts).map(async ([name, text]) => {
      const filepath = join(ROOT, name);
      return [filepath, await format(text, { ...(await resolveConfig(filepath)), filepath })];
    }),
  );
}

if (require.main === module)
  void generated().then((files) => files.forEach(([path, text]) => writeFileSync(path, text)));
