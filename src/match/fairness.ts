import { allocateHash } from '../engine/search/hash-table.ts';
import type { VariantLike } from '../rules/variant.ts';
import { playMatch } from './match.ts';
import { SearcherPlayer } from './searcher-player.ts';
import type { Fairness } from './standing.ts';

/** It sees simple tactics, takes milliseconds a move, and varies its play from the first move on. */
const LEVEL = 4;
const MOST_PLIES = 300;

/** Plays quick games of the engine against itself, and reports after each. */
export async function measureFairness(
  variant: VariantLike,
  games: number,
  onGame: (fairness: Fairness) => void,
): Promise<void> {
  const player = (): SearcherPlayer =>
    new SearcherPlayer('Triagonal', { level: LEVEL }, { hash: allocateHash(1, false) });
  const plan = {
    variant,
    limits: {},
    pairs: games / 2,
    isSelfPlay: true,
    maxPlies: MOST_PLIES,
    // Random first moves would hide a start that White wins by force.
    openingPlies: 0,
    seed: 1,
    concurrency: 1,
  };
  await playMatch(() => [player(), player()], plan, {
    onGame: (_, standing) => onGame(standing.fairness() as Fairness),
  });
}
