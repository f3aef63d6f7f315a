import { resourcesData, resourcesText } from "../features/resources/report";
import { whyNotGpu } from "../workspace/compare";
import { measureAll, subjectsOf } from "../workspace/resources/measure";
import { parseFlags, UsageError } from "./arguments";
import { withProgressLine } from "./progress";
import { requireCompiler, SUBJECT_FLAGS, withSubject } from "./subject";
import { printable } from "./text-report";

export async function run(args: string[]): Promise<number> {
  const parsed = parseFlags(args, SUBJECT_FLAGS);
  return withSubject(parsed, async ({ file, fn, format }) => {
    requireCompiler(file);
    const why = parsed.values.cpu && whyNotGpu(file, parsed.values.cpu);
    if (why) throw new UsageError(why);
    const functions = fn ? [fn] : subjectsOf(file);
    const measured = await withProgressLine("Counting registers", (progress) => measureAll(file, functions, progress));
    const each = <T>(describe: (id: string, resources: (typeof measured)[number]) => T): T[] =>
      measured.map((resources, index) => describe(functions[index]!.id!, resources));
    if (format === "json") console.log(JSON.stringify({ version: file.version, functions: each(resourcesData) }));
    else console.log(printable(each(resourcesText).join("\n").trimEnd() || "This file defines no functions."));
    return measured.some(({ error }) => error) ? 1 : 0;
  });
}
