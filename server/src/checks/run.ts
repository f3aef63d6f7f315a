// Runs the rules, with their findings cached per entity.
import { bodyOf } from "../ir/body";
import { derived } from "../ir/derived";
import type { Module } from "../ir/module";
import type { Entity } from "../ir/syntax";
import type { Target } from "../targets/target";
import type { Targets } from "../targets/targets";
import type { Finding, Report } from "./finding";
import { noteClean, suspectsIn } from "./recheck";
import type { Code, IrRule } from "./rule";
import { GPU_RULES, IR_RULES } from "./rules";

const NO_FINDINGS: readonly Finding[] = [];

/** A rule that throws costs only its own findings. */
function collect<R extends Code>(
  rules: readonly R[],
  check: (rule: R) => Iterable<Report> | undefined,
  earlier = NO_FINDINGS,
): readonly Finding[] {
  let findings: Finding[] | undefined;
  for (const rule of rules) {
    try {
      const reports = check(rule);
      if (!reports) continue;
      for (const report of reports) {
        (findings ??= [...earlier]).push({ ...report, code: rule.code, severity: report.severity ?? rule.severity });
      }
    } catch (error) {
      console.error(`gpuir: the rule ${rule.code} failed:`, error);
    }
  }
  return findings ?? earlier;
}

const EDIT_RULES = IR_RULES.filter(({ phase }) => phase === "edit");
const FLOW_RULES = IR_RULES.filter(({ phase }) => phase === "flow");

function checkIr(rules: readonly IrRule[], module: Module, entity: Entity, llvmVersion?: number): readonly Finding[] {
  const ofEntity = { module, llvmVersion, entity };
  const ofHeader = collect(rules, (rule) => rule.checkEntity?.(ofEntity));
  if (entity.kind !== "function" || !entity.defined) return ofHeader;
  const body = bodyOf(entity);
  const suspects = rules === EDIT_RULES ? suspectsIn(module, entity, body) : body.instructions;
  const ofFunction = { module, llvmVersion, fn: entity, body, suspects };
  const findings = collect(rules, (rule) => rule.checkFunction?.(ofFunction), ofHeader);
  if (rules === EDIT_RULES && findings.length === 0) noteClean(module, entity, body);
  return findings;
}

export const editFindings = derived((module, entity: Entity) => checkIr(EDIT_RULES, module, entity));

export const flowFindings = derived((module, entity: Entity, llvmVersion: number | undefined) =>
  checkIr(FLOW_RULES, module, entity, llvmVersion),
);

export const gpuFindings = derived((module, entity: Entity, target: Target) => {
  const ofEntity = { module, llvmVersion: target.backEnd?.llvmVersion, target, entity };
  const findings = entity.problem ? NO_FINDINGS : collect(GPU_RULES, (rule) => rule.checkEntity?.(ofEntity));
  if (entity.kind !== "function" || !entity.defined || bodyOf(entity).broken) return findings;
  const ofFunction = { ...ofEntity, fn: entity, body: bodyOf(entity) };
  return collect(GPU_RULES, (rule) => rule.checkFunction?.(ofFunction), findings);
});

/** One task for each rule that looks at the whole module, so that the caller can pause between them. */
export function moduleChecks(module: Module, targets: Targets): (() => readonly Finding[])[] {
  const target = targets.ofModule;
  if (!target) return [];
  const context = { module, llvmVersion: target.backEnd?.llvmVersion, target, targets };
  return GPU_RULES.filter((rule) => "checkModule" in rule).map(
    (rule) => () => collect([rule], () => rule.checkModule?.(context)),
  );
}

/** The first error for which LLVM would refuse to read the entity. */
export function firstError(module: Module, entity: Entity, llvmVersion: number | undefined): Finding | undefined {
  const isError = ({ severity }: Finding): boolean => severity === "error";
  return editFindings(module, entity).find(isError) ?? flowFindings(module, entity, llvmVersion).find(isError);
}
