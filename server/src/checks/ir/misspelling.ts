import type { Place } from "../../ir/place";
import type { Fix, Report } from "../finding";

/** Looking for the nearest name costs a pass over all names, so a badly broken function gets only so many guesses. */
export const MOST_GUESSES = 8;

/** One report for all the uses of a name that does not exist. */
export function misspelling(sentence: string, uses: readonly Place[], guess?: string, other?: Fix): Report {
  const fixes = other ? [other] : [];
  if (guess) fixes.unshift({ title: `Change to ${guess}`, edits: uses.map((place) => ({ place, text: guess })) });
  return {
    place: uses[0]!,
    message: guess ? `${sentence} Did you mean ${guess}?` : sentence,
    related: uses.slice(1, 20).map((place) => ({ place, message: "Also used here." })),
    fixes,
  };
}
