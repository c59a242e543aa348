import { allocateHash } from '../../src/engine/search/hash-table.ts';
import type { Strength } from '../../src/engine/types.ts';
import { DEFAULT_DECISIVE_CP } from '../../src/match/adjudication.ts';
import { playMatch } from '../../src/match/match.ts';
import { SearcherPlayer } from '../../src/match/searcher-player.ts';
import type { Standing } from '../../src/match/standing.ts';
import type { Variant } from '../../src/rules/variant.ts';

/** The standing is the first player's. */
export function playPair(
  variant: Variant,
  [first, second]: readonly Strength[],
  games: number,
  seed: number,
): Promise<Standing> {
  const player = (strength: Strength): SearcherPlayer =>
    new SearcherPlayer('Triagonal', strength, { hash: allocateHash(1, false) });
  return playMatch(() => [player(first), player(second)], {
    variant,
    limits: {},
    pairs: Math.ceil(games / 2),
    maxPlies: 400,
    decisiveCp: DEFAULT_DECISIVE_CP,
    openingPlies: 2,
    seed,
    concurrency: 1,
  });
}
