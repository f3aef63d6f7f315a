import { detach, Token } from "../lexer";
import type { Attachment, Metadata, MetadataField } from "../syntax";
import type { Reader } from "./reader";
import { typedValue } from "./value";

export function metadata(reader: Reader): Metadata {
  const { offset } = reader;
  if (reader.at(Token.Metadata) && reader.text.charCodeAt(1) <= 57) {
    return reader.use({ kind: "metadata", offset, length: reader.end - reader.start, id: reader.take() });
  }
  reader.enter();
  const node = compound(reader, offset);
  reader.leave();
  return node;
}

function compound(reader: Reader, offset: number): Metadata {
  if (reader.atWord("metadata")) {
    reader.next();
    reader.quirk("metadata-type", "metadata", { offset, length: reader.offset - offset }, "");
    return metadata(reader);
  }
  if (reader.acceptWord("distinct")) return metadata(reader);
  if (reader.at(Token.Metadata)) return specialized(reader, offset);
  if (reader.accept(Token.Bang)) {
    if (reader.at(Token.String)) return text(reader, offset);
    if (!reader.at(Token.LeftBrace)) reader.fail("a number, a string or '{'");
    return tuple(reader, offset);
  }
  if (reader.atWord("null")) return word(reader, offset);
  const value = typedValue(reader);
  return { kind: "value", offset, length: reader.since(offset), value };
}

function text(reader: Reader, offset: number): Metadata {
  const decoded = reader.string();
  return { kind: "text", offset, length: reader.since(offset), text: decoded };
}

function word(reader: Reader, offset: number): Metadata {
  do {
    if (!reader.accept(Token.Word) && !reader.accept(Token.Integer)) reader.fail("a flag");
  } while (reader.accept(Token.Bar));
  const written = detach(reader.source.slice(reader.base + offset, reader.previousEnd));
  return { kind: "word", offset, length: written.length, text: written };
}

function tuple(reader: Reader, offset: number): Metadata {
  reader.next();
  const elements: Metadata[] = [];
  if (!reader.at(Token.RightBrace)) {
    do elements.push(metadata(reader));
    while (reader.accept(Token.Comma));
  }
  reader.expect(Token.RightBrace);
  return { kind: "tuple", offset, length: reader.since(offset), elements };
}

/** Any `!Name(field: value, …)`. Which fields a node has changes with every release, so LLVM judges that. */
function specialized(reader: Reader, offset: number): Metadata {
  const name = reader.take().slice(1);
  reader.expect(Token.LeftParen);
  const fields: MetadataField[] = [];
  if (!reader.at(Token.RightParen)) {
    do {
      const start = reader.offset;
      const label = reader.at(Token.Label) ? reader.take() : "";
      fields.push({ name: label, offset: start, length: label.length, value: fieldValue(reader, label) });
    } while (reader.accept(Token.Comma));
  }
  reader.expect(Token.RightParen);
  return { kind: "node", offset, length: reader.since(offset), name, fields };
}

function fieldValue(reader: Reader, label: string): Metadata {
  const { offset } = reader;
  if (reader.at(Token.String)) return text(reader, offset);
  if (reader.at(Token.LeftBrace) && label === "operands") return tuple(reader, offset);
  const isWord = reader.at(Token.Word) && !reader.word.type && !reader.atWord("distinct") && !reader.atWord("target");
  return isWord || reader.at(Token.Integer) ? word(reader, offset) : metadata(reader);
}

/** `!dbg !7`, as a part that starts at the offset. */
export function attachment(reader: Reader, offset: number): Attachment {
  if (!reader.at(Token.Metadata)) reader.fail("metadata, such as '!dbg !0'");
  const name = reader.take();
  if (!reader.at(Token.Metadata) && !reader.at(Token.Bang)) reader.fail("a metadata node");
  const node = metadata(reader);
  return { name, node, offset, length: reader.since(offset) };
}
