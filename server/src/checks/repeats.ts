// Which lines need no check of their own, because another of their form has passed.
import { Results } from "../ir/derived";
import type { Module } from "../ir/module";
import type { Form } from "../ir/parser/forms";
import type { Repeat } from "../ir/parser/skim";
import { sameType, typeOf } from "../ir/queries";
import type { Body } from "../ir/syntax";
import { METADATA } from "../ir/types";

const verdicts = new WeakMap<Module, Results<Form, boolean>>();

/** Makes the test for one body. `passes` runs the rules on a line, which then speaks for all of its form. */
export function vouching(module: Module, body: Body, passes: (line: Repeat) => boolean): (line: Repeat) => boolean {
  let ofModule = verdicts.get(module);
  if (!ofModule) verdicts.set(module, (ofModule = new Results()));
  return (line) => {
    if (!hasSoundNames(module, body, line)) return false;
    const { form } = line;
    return form.isBound ? ofModule.get(module, form, undefined, () => passes(line)) : (form.passes ??= passes(line));
  };
}

/** Whether all that the form leaves out exists, and has the type written for it. */
function hasSoundNames(
  module: Module,
  { locals }: Body,
  { form: { uses }, lines: { ids }, firstUse }: Repeat,
): boolean {
  for (let at = 0; at < uses.length; at++) {
    const id = ids[firstUse + at]!;
    const written = uses[at]!;
    if (written === METADATA) {
      if (!module.lookup(id)) return false;
    } else {
      const local = locals.get(id);
      if (!local || !sameType(module, typeOf(module, local), written)) return false;
    }
  }
  return true;
}
