import type { Choice } from "./choices";
import type { Clue } from "./evidence";
import type { TargetRequest, Vendor } from "./target";

export interface Guess extends Choice {
  /** What moved it off the first choice. */
  readonly clue: Clue | undefined;
}

/** The first GPU that meets the most needs. The last guess stands while it does as well, so that typing moves nothing. */
export function guessGpu(
  vendor: Vendor,
  allClues: readonly Clue[],
  { backEnds, betterGuess }: TargetRequest,
  last: Guess | undefined,
): Guess {
  const order = betterGuess && vendor.guesses.includes(betterGuess) ? [betterGuess, ...vendor.guesses] : vendor.guesses;
  const known = order.filter((cpu) => backEnds[vendor.name]?.cpus.includes(cpu));
  const candidates = known.length > 0 ? known : order;
  const clues = allClues.filter((clue) => clue.vendor === vendor);
  const misses = (cpu: string): number => clues.filter(({ gpus }) => !gpus.includes(cpu)).length;
  const best = candidates.reduce((chosen, cpu) => (misses(cpu) < misses(chosen) ? cpu : chosen));
  const stays = last && candidates.includes(last.cpu) && misses(last.cpu) === misses(best);
  const cpu = stays ? last.cpu : best;
  const [clue] = clues
    .filter(({ gpus }) => gpus.includes(cpu) && !gpus.includes(candidates[0]!))
    .sort((a, b) => a.gpus.length - b.gpus.length);
  if (stays && (!clue || clue.key === last.clue?.key)) return last;
  const why = cpu === betterGuess ? "llc could not build the file for the first choice" : "the file names no GPU";
  const reason = clue ? `guessed from ${clue.subject}` : `a guess, since ${why}`;
  return {
    kind: "guess",
    reason,
    triple: "",
    cpu,
    features: "",
    flags: [],
    place: clue?.place,
    featuresPlace: undefined,
    clue,
  };
}
