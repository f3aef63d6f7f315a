// NVPTX's features are its PTX versions and its GPUs. llc takes them only from -mattr.
import type { Choice } from "../choices";
import type { TargetChange } from "../switch";
import type { BackEnd, FeatureChoice, FeatureInputs, Target, Vendor } from "../target";
import {
  formatPtx,
  LAST_PTX_WITHOUT_SYNC,
  leastPtx,
  newestPtx,
  ptxVersionIn,
  ptxVersions,
  withPtxVersion,
} from "./ptx-versions";

export function supportsFeature(cpu: string, feature: string): boolean {
  const version = ptxVersionIn(feature);
  return version === undefined ? !feature.startsWith("sm_") || feature === cpu : (leastPtx(cpu) ?? 0) <= version;
}

/** Such features go to llc as they are. Attributes and settings only contribute their PTX version. */
const isForLlc = ({ kind }: Choice): boolean => kind !== "file" && kind !== "settings";

export function chooseFeatures(inputs: FeatureInputs): ReturnType<Vendor["chooseFeatures"]> {
  const { sources, chooser, isTest, backEnd } = inputs;
  const { cpu } = chooser;
  const source = sources.find((each, index) => {
    const version = ptxVersionIn(each.features);
    if (version === undefined) return isTest && isForLlc(each) && each.features !== "";
    // A version that was written for another GPU than the one now chosen gives way if it is too old.
    if (chooser.kind !== "guess" && index > sources.indexOf(chooser) && version < (leastPtx(cpu) ?? 0)) return false;
    if (isForLlc(each)) return true;
    // A producer's LLVM may be newer than the user's, which would fall back to its oldest version.
    return ptxVersions(backEnd).includes(version) && !(isTest && each.kind === "file" && chooser.kind === "picked");
  });
  if (source) {
    const features = isForLlc(source) ? source.features : withPtxVersion("", ptxVersionIn(source.features));
    return { features, place: source.featuresPlace };
  }
  if (isTest && chooser.kind !== "guess") return { features: "" };
  const lacksSync =
    /^sm_7\d$/.test(cpu) && inputs.clues().some(({ gpus }) => gpus.includes("sm_61") && !gpus.includes("sm_70"));
  const version =
    newestPtx(cpu, backEnd, lacksSync ? LAST_PTX_WITHOUT_SYNC : inputs.newestPtx) ?? newestPtx(cpu, backEnd);
  const others = sources.find((each) => isForLlc(each) && each.features !== "");
  return { features: withPtxVersion(others?.features ?? "", version) };
}

export function changeFeatures(target: Target, features: string, { cpu = target.cpu, ptx = 0 }: TargetChange): string {
  const renamed = features
    .split(",")
    .filter(Boolean)
    .map((each) => (each === `+${target.cpu}` ? `+${cpu}` : each))
    .join(",");
  const least = leastPtx(cpu) ?? 0;
  const wanted = Math.max(ptx, least);
  const present = ptxVersionIn(features) ?? ptxVersionIn(target.features) ?? least;
  return present < wanted ? withPtxVersion(renamed, wanted) : renamed;
}

export function featureChoices(backEnd: BackEnd | undefined): FeatureChoice[] {
  return ptxVersions(backEnd)
    .toReversed()
    .map((version) => ({ name: `ptx${version}`, note: `PTX ${formatPtx(version)}` }));
}
