// A line or two on a word of the language, with a link to its specification.
import { plain } from "../markdown";

/** The anchors are those of LLVM 22's manuals. */
const SPECIFICATIONS = {
  ir: { title: "LangRef", url: "https://llvm.org/docs/LangRef.html" },
  nvptx: { title: "NVPTX guide", url: "https://llvm.org/docs/NVPTXUsage.html" },
  amdgpu: { title: "AMDGPU guide", url: "https://llvm.org/docs/AMDGPUUsage.html" },
  ptx: { title: "PTX ISA", url: "https://docs.nvidia.com/cuda/parallel-thread-execution/index.html" },
};

export type Link = `${keyof typeof SPECIFICATIONS}#${string}`;

export interface Topic {
  /** Plain text, but for `code` between backticks. */
  readonly text: string;
  readonly link: Link;
}

/** Words that share a section of a manual, each with its text. */
export type Glossary = readonly (readonly [link: Link, texts: Readonly<Record<string, string>>])[];

export function lookUp(glossary: Glossary, word: string): Topic | undefined {
  const section = glossary.find(([, texts]) => Object.hasOwn(texts, word));
  return section && { link: section[0], text: section[1][word]! };
}

export function wordsOf(glossary: Glossary): string[] {
  return glossary.flatMap(([, texts]) => Object.keys(texts));
}

export function describeTopic({ text, link }: Topic): string {
  const [manual, anchor] = link.split("#") as [keyof typeof SPECIFICATIONS, string];
  const prose = text.split("`").map((piece, index) => (index % 2 ? piece : plain(piece)));
  return `${prose.join("`")} [${SPECIFICATIONS[manual].title}](${SPECIFICATIONS[manual].url}#${anchor})`;
}
