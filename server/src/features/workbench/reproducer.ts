// A reproducer as one file, whose opening comment says how to run it.
import { quote } from "shell-quote";
import { reproduce, resultOf } from "../../compile/reproducer";
import { generate } from "../../compile/llc";
import { withoutTags } from "../../compile/shipped";
import type { Reproducer } from "../../compile/variant";
import type { FunctionEntity } from "../../ir/syntax";
import type { OpenFile } from "../../workspace/open-file";
import { titleOf } from "./listing";
import { subjectOf, variantOf, type Subject } from "./subject";

/** What llc reads for the function in the file's mode, without tags, and what comes of it. */
export async function inputOf(
  file: OpenFile,
  fn: FunctionEntity,
  subject: Subject,
): Promise<Reproducer & { result: string }> {
  const { target, tools } = subject;
  if (file.shipped.on) {
    const { text: tagged, args } = await variantOf(file, fn, subject);
    const text = await withoutTags(tagged, tools);
    return { text, args, result: resultOf((await generate(text, args, tools)).run) };
  }
  const hasCode = async (): Promise<boolean> => (await file.compiled(fn)).error === undefined;
  return reproduce(file.build.slicer, { fn, target, hasCode }, tools);
}

export async function reproducerText(file: OpenFile, fn: FunctionEntity, signal: AbortSignal): Promise<string> {
  const subject = await subjectOf(file, fn, signal);
  const { llvm } = subject.tools;
  const { text, args, result } = await inputOf(file, fn, subject);
  // The library escapes `=` and `,`, which no shell needs and which make flags hard to read.
  const words = [llvm.path, ...args].map((word) => (/^[-\w=+,./:]+$/.test(word) ? word : quote([word])));
  const comments = [
    titleOf(file, fn.id!, subject.target, llvm.version),
    "Save this as reproducer.ll and run:",
    `  ${words.join(" ")} < reproducer.ll`,
    result,
  ];
  return `${comments.map((line) => `; ${line.replace(/[\r\n]+/g, " ")}\n`).join("")}\n${text}`;
}
