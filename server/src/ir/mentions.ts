// Which globals an entity names, found without parsing its body.
import { detach } from "./lexer";
import { idOfQuoted } from "./names";
import type { Entity } from "./syntax";

/** Bits, since an entity may use one global in several ways. */
export const enum Mention {
  Call = 1,
  TailCall = 2,
  Address = 4,
}

const NAME_OR_SKIPPED = /;.*|\/\*[^]*?\*\/|"[^"]*"|@(?:([-\w$.]+)|"([^"\n]*)")([ \t]*\()?/g;
const TAIL_MARK = /tail[ \t]+call\b/;
/** How far before its callee a call's `tail` is looked for. */
const LONGEST_RESULT_TYPE = 400;

/** By id, in the order of first mention. */
export function mentionsIn({ text, name }: Entity): Map<string, Mention> {
  const mentions = new Map<string, Mention>();
  NAME_OR_SKIPPED.lastIndex = name ? name.offset + name.length : 0;
  for (let match; (match = NAME_OR_SKIPPED.exec(text));) {
    const [, bare, quoted, parenthesis] = match;
    if (bare === undefined && quoted === undefined) continue;
    const id = detach(bare === undefined ? idOfQuoted("@", quoted!) : `@${bare}`);
    let mention = Mention.Address;
    if (parenthesis) {
      const before = text.slice(Math.max(0, match.index - LONGEST_RESULT_TYPE), match.index);
      mention = TAIL_MARK.test(before.slice(before.lastIndexOf("\n") + 1))
        ? Mention.Call | Mention.TailCall
        : Mention.Call;
    }
    mentions.set(id, (mentions.get(id) ?? 0) | mention);
  }
  return mentions;
}
