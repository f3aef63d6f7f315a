import fc from "fast-check";
import { changed, changeFor, mutation } from "../support/samples";

const NUMBERS = ["0", "1", "-1", "4294967296", "9".repeat(400), ""];

/** Puts another number in the place of one of the text's. */
const renumbering = fc.record({ index: fc.nat(), number: fc.constantFrom(...NUMBERS) });

function renumbered(text: string, { index, number }) {
  const found = [...text.matchAll(/\d+/g)];
  const old = found[index % found.length];
  return old ? text.slice(0, old.index) + number + text.slice(old.index + old[0].length) : text;
}

/** One of a tool's outputs, or two joined, after a few mutations. */
export const damaged = (texts: () => string[]) =>
  fc
    .tuple(fc.nat(), fc.nat(), fc.array(mutation, { maxLength: 8 }), fc.array(renumbering, { maxLength: 2 }))
    .map(([first, second, mutations, renumberings]) => {
      const all = texts();
      const start = all[first % all.length] + (second % 3 === 0 ? all[second % all.length] : "");
      const mutated = mutations.reduce((text, each) => changed(text, changeFor(text, each)), start);
      return renumberings.reduce(renumbered, mutated);
    });
