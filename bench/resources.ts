// The requests for figures and comparisons. A function is compiled the first time that it is asked about.
import type { Document } from "../test/support/editor";
import type { Site } from "./requests";

const otherGpu = async (document: Document) => {
  const { gpus, current } = await document.ask("gpuir/gpus");
  return gpus.findLast(({ cpu, products }) => products && cpu !== current && !/1250|a$/.test(cpu)).cpu as string;
};

export const RESOURCE_REQUESTS: Record<string, (document: Document, site: Site) => Promise<unknown>> = {
  "resources of a function": (document, { name }) => document.ask("gpuir/resources", { function: name }),
  "assembly as shipped": async (document, { name }) => {
    await document.execute("gpuir.setAsShipped", true);
    await document.assembly(name);
    await document.execute("gpuir.setAsShipped", false);
  },
  "list the GPUs": (document) => document.ask("gpuir/gpus"),
  "diff of two GPUs": async (document, { name }) => document.execute("gpuir.diffGpus", name, await otherGpu(document)),
};
