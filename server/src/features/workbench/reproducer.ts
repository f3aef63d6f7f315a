// A reproducer as one file, whose opening comment says how to run it.
import { quote } from "shell-quote";
import { recipeFor, reproduce, type Confirmed } from "../../compile/reproducer";
import { generate } from "../../compile/llc";
import { withoutTags } from "../../compile/shipped";
import { settingOf } from "../../compile/probe/probe";
import type { FunctionEntity } from "../../ir/syntax";
import type { OpenFile } from "../../workspace/open-file";
import { titleOf } from "./listing";
import { subjectOf, variantOf, type Subject } from "./subject";

/** What llc reads for the function in the file's mode, without tags, and what comes of it. */
export async function inputOf(file: OpenFile, fn: FunctionEntity, subject: Subject): Promise<Confirmed> {
  const { target, tools } = subject;
  if (file.shipped.on) {
    const { text: tagged, args } = await variantOf(file, fn, subject);
    const text = await withoutTags(tagged, tools);
    return { text, ...(await generate(text, args, tools)) };
  }
  const hasCode = async (): Promise<boolean> => (await file.compiled(fn)).error === undefined;
  return reproduce(file.build.slicer, { fn, target, hasCode }, tools);
}

/** The library escapes `=` and `,`, which no shell needs and which make flags hard to read. */
const forShell = (words: readonly string[]): string =>
  words.map((word) => (/^[-\w=+,./:]+$/.test(word) ? word : quote([word]))).join(" ");

export async function reproducerText(file: OpenFile, fn: FunctionEntity, signal: AbortSignal): Promise<string> {
  const subject = await subjectOf(file, fn, signal);
  const { target, tools } = subject;
  const setting = settingOf(file.module, fn, target);
  const input = await inputOf(file, fn, subject);
  const { commands, result } = await recipeFor(input, setting, tools);
  const [llc, ...later] = commands.map(forShell);
  const comments = [
    titleOf(file, fn.id!, target, tools.llvm.version),
    "Save this as reproducer.ll and run:",
    `  ${[`${llc} < reproducer.ll`, ...later].join(" && ")}`,
    result,
  ];
  return `${comments.map((line) => `; ${line.replace(/[\r\n]+/g, " ")}\n`).join("")}\n${input.text}`;
}
