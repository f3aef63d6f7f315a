// Bundles the command line, which is also the server, into dist/.
import { build } from "esbuild";

await build({
  entryPoints: { gpuir: "server/src/cli/main.ts" },
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  logLevel: "warning",
});
