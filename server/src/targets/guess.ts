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
  { backEnds }: TargetRequest,
  last: Guess | undefined,
): Guess {
  const known = vendor.guesses.filter((cpu) => backEnds[vendor.name]?.cpus.includes(cpu));
  const candidates = known.length > 0 ? known : vendor.guesses;
  const clues = allClues.filter((clue) => clue.vendor === vendor);
  const misses = (cpu: string): number =>
    clues.reduce((sum, { gpus, isWeak }) => sum + (gpus.includes(cpu) ? 0 : isWeak ? 1 : 2), 0);
  const best = candidates.reduce((chosen, cpu) => (misses(cpu) < misses(chosen) ? cpu : chosen));
  const stays = last && candidates.includes(last.cpu) && misses(last.cpu) === misses(best);
  const cpu = stays ? last.cpu : best;
  const [clue] = clues
    .filter(({ gpus }) => gpus.includes(cpu) && !gpus.includes(candidates[0]!))
    .sort((a, b) => a.gpus.length - b.gpus.length);
  if (stays && (!clue || clue.key === last.clue?.key)) return last;
  const reason = clue ? `guessed from ${clue.subject}` : "a guess, since the file names no GPU";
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
