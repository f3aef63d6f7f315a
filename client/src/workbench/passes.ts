import { commands, Disposable, EventEmitter, ThemeIcon, TreeItem, Uri, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { PassList } from "../../../server/src/features/workbench/protocol";
import { asText } from "../text";

type Pass = PassList["passes"][number];

function itemOf(pass: Pass, number: number): TreeItem {
  const item = new TreeItem(`${number}. ${pass.title}`);
  item.description = [pass.flag, `+${pass.added} −${pass.removed}`].filter(Boolean).join("  ");
  item.tooltip = `${pass.title}: a pass over ${pass.stage === "ir" ? "LLVM IR" : "machine code"}`;
  item.iconPath = new ThemeIcon(pass.stage === "ir" ? "code" : "chip");
  item.command = {
    title: "Show the Diff",
    command: "vscode.diff",
    arguments: [
      Uri.parse(pass.before),
      Uri.parse(pass.after),
      `${number}. ${pass.title}`,
      { preserveFocus: true, preview: true },
    ],
  };
  return item;
}

/** Lists the passes in a panel. A click shows one's diff. */
export function registerPasses(client: LanguageClient): Disposable {
  let items: TreeItem[] = [];
  const changed = new EventEmitter<void>();
  const tree = window.createTreeView<TreeItem>("gpuir.passes", {
    treeDataProvider: { onDidChangeTreeData: changed.event, getChildren: () => items, getTreeItem: (item) => item },
  });
  return Disposable.from(
    changed,
    tree,
    client.onNotification("gpuir/showPasses", async ({ heading, note, passes }: PassList) => {
      items = passes.map((pass, index) => itemOf(pass, index + 1));
      tree.message = asText(`${heading}. ${note ?? ""}`);
      changed.fire();
      await commands.executeCommand("setContext", "gpuir.hasPasses", true);
      await commands.executeCommand("gpuir.passes.focus");
    }),
  );
}
