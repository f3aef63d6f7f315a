import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { VsCode } from "../support/vscode";

export const example = (name: string) => readFileSync(join(__dirname, "../../examples", name), "utf8");

/** With examples/nvptx.ll open: see its error, hover, open the assembly, edit, and watch both follow. */
export async function doMainJob(code: VsCode) {
  await code.squiggles("error").first().waitFor();
  await code.hoverShows("@llvm.nvvm.redux.sync.add(i32 %mine", /sm_80/);
  await code.hoverShows("fadd", /fma\.rn\.f32/);

  await code.dismissHover();
  await code.openView("Show PTX");
  await code.shows(/fma\.rn\.f32/, 1);

  await code.replace("fadd contract", "fsub nsz");
  await code.shows(/sub\.rn\.f32/, 1);
  await code.replace("cpu=sm_75", "cpu=sm_80");
  await code.squiggles("error").first().waitFor({ state: "detached" });
  await code.statusItem.getByText("sm_80").waitFor();
}
