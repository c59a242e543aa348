import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { RUNGS, rungRatings } from '../../src/engine/strength/ladder.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { VARIANTS } from '../../src/variants/built-in.ts';
import { fitRatings, type Tally } from './fit.ts';
import { playPair } from './play.ts';

const RATINGS_FILE = 'src/engine/strength/ratings.generated.json';
/** The games so far. They are keyed by the two rungs, so a rung that is changed starts afresh. */
const TALLIES_FILE = 'bench/strength/tallies.generated.json';

/** Cheap games are played more often. */
function gamesPerRound(nodes: number): number {
  return 2 * Math.ceil(Math.min(10, 150 / nodes ** 0.55));
}

/** Plays each rung against the one below, and writes the ratings of all. */
export async function calibrate(
  variants: readonly Variant[],
  rounds: number,
  topRung = RUNGS.length - 1,
): Promise<void> {
  const tallies: Record<string, Tally> = existsSync(TALLIES_FILE)
    ? JSON.parse(readFileSync(TALLIES_FILE, 'utf8'))
    : {};
  const talliesOf = (id: string): Tally[] =>
    RUNGS.slice(1).map((rung, below) => {
      const pair = [rung, RUNGS[below]].map((one) => `${one.nodes}/${one.noise}/${one.blindness}`);
      const key = [id, ...pair].join(' ');
      tallies[key] ??= { games: 0, points: 0 };
      return tallies[key];
    });
  const save = (): void => {
    const ratings = Object.keys(VARIANTS).map((id) => [id, fitRatings(talliesOf(id))]);
    writeFileSync(RATINGS_FILE, `${JSON.stringify(Object.fromEntries(ratings))}\n`);
    writeFileSync(TALLIES_FILE, `${JSON.stringify(tallies).replaceAll('},', '},\n')}\n`);
  };
  for (let round = 0; round < rounds; round++) {
    for (const variant of variants) {
      for (const [below, tally] of talliesOf(variant.id).slice(0, topRung).entries()) {
        const pair = [below + 1, below].map((rung) => ({ rating: rungRatings(variant)[rung] }));
        const games = gamesPerRound(RUNGS[below + 1].nodes);
        const standing = await playPair(variant, pair, games, 100 * tally.games + below);
        tally.games += standing.games;
        tally.points += standing.wins + standing.draws / 2;
        console.log(`${variant.id}, rung ${below + 1}: ${tally.points} of ${tally.games}`);
      }
    }
    save();
  }
  save();
}
