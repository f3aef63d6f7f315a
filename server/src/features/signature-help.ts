import type { SignatureHelp, SignatureInformation } from "vscode-languageserver-types";
import { cursorAt, type Bracket, type Cursor } from "../ir/cursor";
import { Token } from "../ir/lexer";
import type { Position } from "../ir/lines";
import type { OpenFile } from "../workspace/open-file";
import { markup } from "./markup";
import { calleeNamed, describeIntrinsic, signaturePieces } from "./reference/callee";

export interface SignatureClient {
  readonly markdown: boolean;
  readonly labelOffsets: boolean;
}

/** The argument list of the call by name that the cursor is in. */
export function argumentList({ body, brackets: [outermost] }: Cursor): Bracket | undefined {
  return body && outermost?.kind === Token.LeftParen && outermost.owner?.kind === Token.Global ? outermost : undefined;
}

export function signatureHelp(file: OpenFile, position: Position, client: SignatureClient): SignatureHelp | null {
  const cursor = cursorAt(file.module, position);
  const list = cursor.kind === "comment" ? undefined : argumentList(cursor);
  const callee = list && calleeNamed(file.module, list.owner!.text, file.llvmVersion);
  if (!callee || cursor.entity.kind !== "function") return null;

  const [opening, pieces] = signaturePieces(file.module, callee);
  let start = opening.length;
  const signature: SignatureInformation = {
    label: `${opening}${pieces.join(", ")})`,
    parameters: pieces.map((piece) => {
      const offsets: [number, number] = [start, start + piece.length];
      start += piece.length + ", ".length;
      return { label: client.labelOffsets ? offsets : piece };
    }),
  };
  const paragraphs = describeIntrinsic(callee, file.targets.of(cursor.entity));
  if (paragraphs.length > 0) signature.documentation = markup(paragraphs, client.markdown);
  const activeParameter = callee.type.variadic ? Math.min(list.commas, pieces.length - 1) : list.commas;
  return { signatures: [signature], activeSignature: 0, activeParameter };
}
