import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { completeLlvm, installers } from "../toolchain/install";
import { REFERENCE_LLVM, type Llvm } from "../toolchain/llvm";
import { pathFolders, usualFolders } from "../toolchain/search";
import { Toolchain } from "../toolchain/toolchain";

/** `gpuir setup`: installs LLVM through the machine's own package manager, unless it is there. */
export async function run(args: string[], folders = usualFolders): Promise<number> {
  parseArgs({ args, options: {} });
  const find = (): Promise<Llvm | undefined> =>
    completeLlvm(new Toolchain({ llc: "", ptxas: "off", timeoutSeconds: 0 }, undefined, folders));

  const present = await find();
  if (present) {
    console.log(`LLVM ${present.version} is there already: ${present.path}`);
    return 0;
  }
  const ways = installers(pathFolders(), process.getuid?.() === 0);
  for (const { name, commands } of ways) {
    console.log(`Installing LLVM ${REFERENCE_LLVM} with ${name}.`);
    // `apt-get update` fails for any one broken source, so the result is judged and not the exit status.
    for (const [program, ...programArgs] of commands) {
      console.log(`$ ${[program, ...programArgs].map((word) => (word.includes(" ") ? `'${word}'` : word)).join(" ")}`);
      spawnSync(program, programArgs, { stdio: "inherit" });
    }
    const installed = await find();
    if (installed) {
      console.log(`Installed LLVM ${installed.version}: ${installed.path}`);
      return 0;
    }
    console.error(`${name} did not install LLVM ${REFERENCE_LLVM}.`);
  }
  if (ways.length === 0)
    console.error("Found no package manager to use: apt as root or with sudo, Homebrew, or conda.");
  console.error(
    `Install LLVM ${REFERENCE_LLVM} another way (https://apt.llvm.org has it for Debian and Ubuntu), ` +
      "or install micromamba and run this again. For an llc in an unusual place, set gpuir.llc or --llc.",
  );
  return 2;
}
