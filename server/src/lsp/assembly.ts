import { CodeActionKind } from "vscode-languageserver";
import { assembly } from "../features/assembly";
import { assemblyLenses, SHOW_ASSEMBLY, showAssemblyCommand } from "../features/assembly-lens";
import { assemblyText } from "../features/assembly-text";
import type { AssemblyParams } from "./protocol";
import { logged, openFile, type Service } from "./session";

export const assemblyService: Service = {
  start(session) {
    const { connection, workspace } = session;
    connection.onRequest("gpuir/assembly", (params: AssemblyParams) =>
      logged(() => assembly(openFile(workspace, params.textDocument.uri), params.function ?? undefined)),
    );
  },
  lenses: assemblyLenses,
  actions(file, { start }) {
    const { entity } = file.module.at(start);
    const command = entity.kind === "function" && entity.defined ? showAssemblyCommand(file, entity) : undefined;
    return command ? [{ title: command.title, kind: CodeActionKind.Empty, command }] : [];
  },
  commands: {
    [SHOW_ASSEMBLY]({ views }, file, [name]) {
      const extension = file.targets.vendor?.assembly.toLowerCase() ?? "txt";
      return views.show(file, "assembly", [String(name)], `${String(name)}.${extension}`);
    },
  },
  views: { assembly: { render: (file, [name = ""]) => assemblyText(file, name) } },
};
