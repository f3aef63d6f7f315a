// Completes at the `|` in a text, as an editor would.
import assert from "node:assert/strict";
import type { Editor } from "../support/editor";
import { applyEdits, positionIn } from "../support/workspace";

export const CAPABLE = {
  textDocument: {
    completion: {
      completionItem: {
        snippetSupport: true,
        labelDetailsSupport: true,
        insertReplaceSupport: true,
        documentationFormat: ["markdown"],
        tagSupport: { valueSet: [1] },
        resolveSupport: { properties: ["documentation"] },
      },
    },
    signatureHelp: {
      signatureInformation: { documentationFormat: ["markdown"], parameterInformation: { labelOffsetSupport: true } },
    },
  },
};

export const TRIPLES = { nvptx: "nvptx64-nvidia-cuda", amdgpu: "amdgcn-amd-amdhsa", cpu: "x86_64-unknown-linux-gnu" };

/** A function in whose last block the line stands. */
export function inKernel(line: string, target: keyof typeof TRIPLES = "nvptx", gpu?: string) {
  const cpu = gpu ?? { nvptx: "sm_80", amdgpu: "gfx1100", cpu: "znver4" }[target];
  const convention = { nvptx: "ptx_kernel ", amdgpu: "amdgpu_kernel ", cpu: "" }[target];
  return `target triple = "${TRIPLES[target]}"
%pair = type { i8, float }
@tile = internal addrspace(3) global [4 x float] undef

define fastcc float @twice(float %v) #0 {
  %r = fadd float %v, %v
  ret float %r
}

define ${convention}void @k(ptr addrspace(1) %out, i32 %n, float %f) #0 {
entry:
  %zero = icmp eq i32 %n, 0
  br i1 %zero, label %side, label %join
side:
  %aside = add i32 %n, 1
  br label %join
join:
  %near = add i32 %n, 2
  ${line}
  %later = add i32 1, 1
  ret void
}

attributes #0 = { "target-cpu"="${cpu}" }
!0 = !{i32 0, i32 8}
`;
}

export async function askAtCursor(editor: Editor, method: string, marked: string, params = {}) {
  const text = marked.replace("|", "");
  const document = editor.open(text);
  const answer = await document.ask(method, { position: positionIn(text, marked), ...params });
  document.close();
  return answer;
}

/** The text once an item is accepted and its placeholders are left as they are. */
export function accepted(text: string, { textEdit, additionalTextEdits = [], insertTextFormat }) {
  const expand = (snippet: string) =>
    snippet.replace(/\\(.)|\$\{\d+:((?:\\.|[^}])*)\}|\$0/g, (_, escaped, hole = "") => escaped ?? expand(hole));
  const newText = insertTextFormat === 2 ? expand(textEdit.newText) : textEdit.newText;
  return applyEdits(text, [{ range: textEdit.range ?? textEdit.replace, newText }, ...additionalTextEdits]);
}

export async function complete(editor: Editor, marked: string, params = {}) {
  const { items, isIncomplete } = await askAtCursor(editor, "textDocument/completion", marked, params);
  const labels: string[] = items.map(({ label }) => label);
  const item = (label: string) =>
    items.find((each) => each.label === label) ?? assert.fail(`no ${label} in ${labels.join(" ")}`);
  return {
    items,
    isIncomplete,
    labels,
    item,
    accept: (label: string) => accepted(marked.replace("|", ""), item(label)),
  };
}
