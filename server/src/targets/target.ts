import type { Place } from "../ir/place";

export type VendorName = "nvptx" | "amdgpu";

/** What differs between NVIDIA and AMD. */
export interface Vendor {
  readonly name: VendorName;
  readonly assembly: "PTX" | "GCN";
  readonly spaces: {
    readonly generic: number;
    readonly global: number;
    readonly shared: number;
    readonly constant: number;
    readonly local: number;
  };
}

/** A target as far as someone has chosen one. Empty means unset. */
export interface TargetChoice {
  readonly triple?: string | undefined;
  readonly cpu?: string | undefined;
  readonly features?: string | undefined;
  readonly optLevel?: string | undefined;
}

/** What one llc knows of one vendor. */
export interface BackEnd {
  readonly llvmVersion: number;
  readonly cpus: readonly string[];
  readonly features: readonly string[];
}

/** Everything outside the file that bears on its target. */
export interface TargetRequest {
  /** Command-line flags, or the GPU picked in the editor. */
  readonly picked: TargetChoice;
  /** Which of the RUN lines that call llc counts, from 0. */
  readonly runLine: number;
  readonly settings: TargetChoice;
  /** The user's own `llcArgs`, which are trusted. */
  readonly llcArgs: readonly string[];
  readonly backEnds: Partial<Record<VendorName, BackEnd>>;
  /** The newest PTX version that ptxas reads, times ten. */
  readonly newestPtx: number | undefined;
}

/** What a function is compiled for. Equal targets are the same object for as long as their origin stays. */
export interface Target {
  readonly vendor: Vendor;
  readonly triple: string;
  /** For `-mcpu`. Empty when a RUN line leaves it to llc. */
  readonly cpu: string;
  /** For `-mattr`. */
  readonly features: string;
  /** llc's other flags: `-O`, the allowed flags of a comment or RUN line, and `llcArgs`. */
  readonly flags: readonly string[];
  /** Whether `"target-cpu"` attributes must be rewritten to `cpu`. */
  readonly overridesAttributes: boolean;
  /** Who chose the GPU. */
  readonly origin: {
    readonly kind: "picked" | "comment" | "run-line" | "file" | "settings" | "guess";
    /** Such as `from the "target-cpu" attribute` or `guessed from llvm.nvvm.wgmma.fence`. */
    readonly reason: string;
    readonly place: Place | undefined;
  };
  readonly backEnd: BackEnd | undefined;
  /** Equal for targets that give llc the same command line. */
  readonly key: string;
}
