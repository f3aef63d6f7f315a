// From all that the two tiers found to what the user is shown.
import type { Finding, Severity } from "../checks/finding";
import { severalModules } from "../checks/ir/several-modules";
import { derivedOfModule } from "../ir/derived";
import { lineAround, rangeOf, type Range } from "../ir/lines";
import type { Module } from "../ir/module";
import { locate, place } from "../ir/place";
import { startsDump } from "../ir/sections";
import { FRAGMENT, TOO_MANY } from "./notices";
import type { Settings } from "./settings";

export interface Shown extends Finding {
  readonly range: Range;
  /** Related information in other documents. */
  readonly links?: readonly { readonly uri: string; readonly range: Range; readonly message: string }[];
}

export const MOST_DIAGNOSTICS = 1000;
/** More undefined functions, types and metadata nodes than anyone makes by slips. */
const MOST_UNDEFINED = 15;

export const RANKS: Readonly<Record<Severity, 1 | 2 | 3 | 4>> = { error: 1, warning: 2, information: 3, hint: 4 };

const ignoreComments = derivedOfModule((module) =>
  module.directives.flatMap(({ place, text }) => {
    const codes = /\bgpuir-ignore:\s*([-\w]+(?:\s*,\s*[-\w]+)*)/.exec(text)?.[1]?.split(/\s*,\s*/);
    if (!codes) return [];
    const { entity, start } = locate(place)!;
    const standsAlone = entity.text.slice(lineAround(entity, start).start, start).trim() === "";
    return [{ place, codes, below: standsAlone ? 1 : 0 }];
  }),
);

/** `line code` for each code that a comment silences: on its own line, or on the next if it stands alone. */
function silenced(module: Module): Set<string> {
  return new Set(
    ignoreComments(module).flatMap(({ place, codes, below }) =>
      codes.map((code) => `${rangeOf(place)!.start.line + below} ${code}`),
    ),
  );
}

function located(findings: readonly Finding[]): Shown[] {
  return findings.flatMap((finding) => {
    const range = rangeOf(finding.place);
    return range ? { ...finding, range } : [];
  });
}

/** An llc that stops or crashes even on the module without its bodies does the same on each function and each check. */
function withBrokenToolNamedOnce(findings: Shown[]): Shown[] {
  const cause = findings.find(
    ({ code, place }) => (code === "llc-stopped" || code === "llc-crash") && locate(place)!.entity.kind !== "function",
  );
  if (!cause) return findings;
  const repeats = (each: Shown): boolean =>
    (each.code === "llc-stopped" && cause.code === each.code) ||
    (each.code === "llvm-verifier" && each.range.start.line === cause.range.start.line);
  return findings.filter((each) => each === cause || !repeats(each));
}

const byPosition = ({ range: a, code }: Shown, { range: b, code: other }: Shown): number =>
  a.start.line - b.start.line || a.start.character - b.start.character || (code < other ? -1 : code > other ? 1 : 0);

export function presentFindings(
  module: Module,
  own: readonly Finding[],
  ofLlvm: readonly Finding[],
  rules: Settings["rules"],
): Shown[] {
  if (own.length + ofLlvm.length === 0) return [];
  const ignored = silenced(module);
  const isWanted = ({ code, range }: Shown): boolean =>
    rules.get(code) !== "off" && !ignored.has(`${range.start.line} ${code}`);
  const reported = withBrokenToolNamedOnce(located(ofLlvm));
  const failing = new Set(reported.filter(({ severity }) => severity === "error").map(({ range }) => range.start.line));
  const ours = located(own)
    .filter(isWanted)
    .map((each): Shown => (each.mayFail && failing.has(each.range.start.line) ? { ...each, severity: "error" } : each));
  // Where one of gpuir's rules has explained an error, LLVM's complaint about the same line adds nothing.
  const errors = ours.filter(({ severity }) => severity === "error");
  const explained = new Set([...errors, ...ours.filter(({ mayFail }) => mayFail)].map(({ range }) => range.start.line));
  const superseded = new Set(errors.flatMap(({ supersedes = [] }) => supersedes));
  const theirs = reported.filter(
    ({ code, severity, range }) => !superseded.has(code) && (RANKS[severity] > 2 || !explained.has(range.start.line)),
  );

  const seen = new Set<string>();
  const distinct = [...ours, ...theirs]
    .sort(byPosition)
    .filter(
      ({ range: { start }, message }) => seen.size < seen.add(`${start.line}:${start.character} ${message}`).size,
    );
  const shown = withFragmentNamed(module, withModulesNamed(module, distinct))
    .filter(isWanted)
    .map((each) => (rules.has(each.code) ? { ...each, severity: rules.get(each.code) as Severity } : each));
  return shown.length > MOST_DIAGNOSTICS ? mostSevere(shown) : shown;
}

/** Modules that are pasted one after another with no comment between them show only by what they repeat. */
function withModulesNamed(module: Module, findings: Shown[]): Shown[] {
  const second = module.lookupAll("source_filename")[1] ?? module.lookupAll("target triple")[1];
  if (!second) return findings;
  const isRepeat = ({ code, place, range }: Shown): boolean =>
    code === "duplicate-name" && range.start.line > second.line && locate(place)!.start < locate(place)!.entity.end;
  const repeats = findings.filter(isRepeat);
  if (repeats.length < 2) return findings;
  const at = place(second, lineAround(second, 0));
  const summary: Shown = {
    code: severalModules.code,
    severity: severalModules.severity,
    place: at,
    range: rangeOf(at)!,
    message: `A second module seems to start here: it defines ${repeats.length} names again, which LLVM cannot read. Give each module its own file.`,
    related: repeats.slice(0, 20).map(({ place, message }) => ({ place, message })),
  };
  return [...findings.filter((each) => !isRepeat(each) && each.code !== "llvm-parser"), summary].sort(byPosition);
}

/** A pass dumps a function without its module, unless it is told otherwise. */
const isFunctionDump = (module: Module): boolean =>
  !module.lookup("source_filename") && startsDump(module.entities[0]!.text);

function withFragmentNamed(module: Module, findings: Shown[]): Shown[] {
  const missing = findings.filter(({ code }) => code === "undefined-name");
  const most = missing.length > 1 && isFunctionDump(module) ? 1 : MOST_UNDEFINED;
  if (missing.length <= most) return findings;
  const names = new Set(
    missing.map(({ place }) => locate(place)!).map(({ entity, start, end }) => entity.text.slice(start, end)),
  );
  if (names.size <= most) return findings;
  const [first] = missing;
  const summary: Shown = {
    code: FRAGMENT.code,
    severity: FRAGMENT.severity,
    place: first!.place,
    range: first!.range,
    message:
      `This looks like a fragment of a module: ${names.size} names that it uses, such as ${[...names].slice(0, 3).join(", ")}, are not in it. ` +
      "Add the module's declarations and metadata; LLVM's -print-module-scope dumps them too.",
    related: missing.slice(1, 20).map(({ place, message }) => ({ place, message })),
  };
  return findings.flatMap((each) => (each === first ? summary : each.code === "undefined-name" ? [] : each));
}

function mostSevere(findings: readonly Shown[]): Shown[] {
  const ranked = findings.toSorted((a, b) => RANKS[a.severity] - RANKS[b.severity]);
  const { place, range } = ranked[MOST_DIAGNOSTICS]!;
  const message = `${findings.length - MOST_DIAGNOSTICS} more diagnostics are not shown. A file shows at most ${MOST_DIAGNOSTICS}.`;
  return [
    ...ranked.slice(0, MOST_DIAGNOSTICS),
    { code: TOO_MANY.code, severity: TOO_MANY.severity, place, range, message },
  ].sort(byPosition);
}
