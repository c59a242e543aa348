import { TOP_LEVEL } from '../../src/engine/levels.ts';
import { playMatch } from '../../src/match/match.ts';
import { SearcherPlayer } from '../../src/match/searcher-player.ts';
import { parseVariant } from '../../src/notation/variant-id.ts';
import type { VariantLike } from '../../src/rules/variant.ts';

interface LevelsOptions {
  readonly games: number;
  readonly from?: number;
  readonly to?: number;
  readonly movetime?: number;
}

/** Each level against the one below, as the app plays them. */
export async function benchLevels(
  variant: VariantLike,
  { games, from = 2, to = TOP_LEVEL, movetime }: LevelsOptions,
): Promise<void> {
  const playerAt = (level: number): SearcherPlayer =>
    new SearcherPlayer(`level ${level}`, { level });
  for (let level = from; level <= to; level++) {
    const standing = await playMatch(() => [playerAt(level), playerAt(level - 1)], {
      variant,
      limits: { moveTimeMs: movetime },
      pairs: Math.ceil(games / 2),
      maxPlies: 600,
      decisiveCp: 700,
      openingPlies: 2,
      seed: level,
      concurrency: 1,
    });
    console.log(
      `${parseVariant(variant).id}, level ${level} against ${level - 1}: ${standing.describe()} (${standing.describeEndings()})`,
    );
  }
}
