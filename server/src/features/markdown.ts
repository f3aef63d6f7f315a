// Text from a file, a setting or a tool, made safe to put in Markdown.

function ticksFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}

export function plain(text: string): string {
  return text
    .replace(/\s*[\r\n]\s*/g, " ")
    .replace(/[\\`*[\]<>&~|$]|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])|^[-+#=]|:(?=\/\/)/g, "\\$&");
}

export function code(text: string): string {
  const ticks = ticksFor(text, 1);
  const pad = ticks.length > 1 ? " " : "";
  return `${ticks}${pad}${text.replace(/[\r\n]+/g, " ")}${pad}${ticks}`;
}

export function codeBlock(language: string, text: string): string {
  const ticks = ticksFor(text, 3);
  return `${ticks}${language}\n${text}\n${ticks}`;
}
