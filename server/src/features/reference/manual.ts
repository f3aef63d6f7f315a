// The shape of what is written about one vendor.
import type { Glossary, Link } from "./topic";

/** Intrinsics that one text serves. `$1` and so on, in `text` and `link`, stand for the groups of `names`. */
export interface Family {
  /** Matches the name after `llvm.` or the vendor's prefix. The first family that matches counts. */
  readonly names: RegExp;
  readonly text: string;
  readonly link: Link;
  /** The parameters' names, each with `=value` where there is a usual one. `…` stands for those between. */
  readonly parameters?: string;
  /** The usual overloads, as suffixes, with `…` as above and `|` between choices. `wave` has a bit for each lane. */
  readonly overloads?: string | ((name: string, cpu: string, waveSize: number) => string);
}

export interface Manual {
  readonly addressSpaces: Link;
  readonly syncScopes: Link;
  readonly conventions: Glossary;
  readonly attributes: Glossary;
  /** A usual value for each string attribute that takes one. */
  readonly attributeValues: Readonly<Record<string, string>>;
  readonly attachments: Glossary;
  /** Named metadata, and the strings in it. */
  readonly annotations: Glossary;
  /** Those in everyday use come first, which is the order in which they are offered. */
  readonly families: readonly Family[];
}
