// Colours text with the libraries that VS Code itself uses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadWASM, OnigScanner, OnigString } from "vscode-oniguruma";
import { INITIAL, Registry } from "vscode-textmate";

const registry = new Registry({
  onigLib: loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")).buffer).then(() => ({
    createOnigScanner: (patterns) => new OnigScanner(patterns),
    createOnigString: (text) => new OnigString(text),
  })),
  loadGrammar: async (scope) =>
    JSON.parse(readFileSync(join(__dirname, `../../syntaxes/${scope.replace("source.", "")}.tmLanguage.json`), "utf8")),
});

/** Each token with its innermost scope, which is the root's for plain text. */
export async function tokensOf(language: string, text: string) {
  const grammar = (await registry.loadGrammar(`source.${language}`))!;
  let state = INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.map((token) => ({ text: line.slice(token.startIndex, token.endIndex), scope: token.scopes.at(-1)! }));
  });
}

/** The words that get no colour. */
export async function plainWords(language: string, text: string) {
  const tokens = await tokensOf(language, text);
  return tokens
    .filter(({ scope }) => scope === `source.${language}`)
    .flatMap((token) => token.text.match(/\w+/g) ?? []);
}

/** One test for each text: every listed token is there, whole, and its scope starts as given. */
export function itColours(language: string, cases: Record<string, Record<string, string>>) {
  for (const [text, expected] of Object.entries(cases)) {
    it(JSON.stringify(text), async () => {
      const tokens = await tokensOf(language, text);
      for (const [wanted, scope] of Object.entries(expected)) {
        const found = tokens.find((token) => token.text === wanted);
        assert.ok(found, `no token ${wanted} among ${JSON.stringify(tokens.map((token) => token.text))}`);
        assert.equal(found.scope.slice(0, scope.length), scope, wanted);
      }
    });
  }
}
