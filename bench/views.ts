// The workbench's views. The benchmark's editor has no virtual documents, so each command also writes its file.
import type { Document } from "../test/support/editor";
import type { Site } from "./requests";

const run =
  (command: string) =>
  (document: Document, { name }: Site) =>
    document.execute(`gpuir.${command}`, name);

export const VIEW_REQUESTS: Record<string, (document: Document, site: Site) => Promise<unknown>> = {
  "assembly view": run("showAssembly"),
  "assembly view, then its links": async (document, site) => {
    const { uri: view } = await run("showAssembly")(document, site);
    return document.editor.request("gpuir/linked", { view, side: "source", first: site.use.line, last: site.use.line });
  },
  "control-flow graph": (document, { name }) => document.ask("gpuir/graph", { function: name }),
  reproducer: run("copyReproducer"),
  "follow the passes": run("followPasses"),
  "whole module's assembly": run("showModule"),
};
