import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { isRemovedFor } from "../../server/src/targets/amdgpu/removal";
import { programOrSkip } from "../support/tools";

const CPUS = ["gfx600", "gfx90a", "gfx1030", "gfx1250"];

describe("functions that AMDGPU deletes", () => {
  for (const version of [19, 22]) {
    it(`are those that llc ${version} deletes, for every feature`, function () {
      const llc = programOrSkip(this, `llc-${version}`);
      const run = (args: string[], input = "") =>
        spawnSync(llc, ["-mtriple=amdgcn-amd-amdpal", ...args], { input, encoding: "utf8" });
      const [cpus, features] = run(["-mattr=help"])
        .stderr.split("Available features")
        .map((list) => [...new Set(list.match(/(?<=^ {2})\S+(?= +- )/gm))]);
      // No GPU has waves of 16.
      const asked = features.filter((feature) => feature !== "wavefrontsize16");
      const text = asked
        .map((feature, index) => `define void @f${index}() "target-features"="+${feature}" { ret void }`)
        .join("\n");
      const wrong = CPUS.filter((cpu) => cpus.includes(cpu)).flatMap((cpu) => {
        const { stdout, status } = run([`-mcpu=${cpu}`, "-stop-after=amdgpu-remove-incompatible-functions"], text);
        assert.equal(status, 0);
        const disagrees = (feature, index) => stdout.includes(`@f${index}(`) === isRemovedFor(cpu, feature, version);
        return asked.filter(disagrees).map((feature) => `${cpu} ${feature}`);
      });
      assert.deepEqual(wrong, []);
    });
  }
});
