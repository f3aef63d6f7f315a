// Code actions that only run a command, for editors that have no lenses.
import { CodeActionKind, type CodeAction, type Command, type Position } from "vscode-languageserver-types";
import { positionOf } from "../ir/lines";
import type { FunctionEntity } from "../ir/syntax";
import type { OpenFile } from "../workspace/open-file";

export const actionFor = (command: Command): CodeAction => ({
  title: command.title,
  kind: CodeActionKind.Empty,
  command,
});

/** The function whose `define` line the position is on. Only there are all its actions offered. */
export function definedAt({ module }: OpenFile, position: Position): FunctionEntity | undefined {
  const { entity: fn } = module.at(position);
  const isDefinition = fn.kind === "function" && fn.defined && fn.id;
  return isDefinition && position.line <= positionOf(fn, fn.end).line ? fn : undefined;
}
