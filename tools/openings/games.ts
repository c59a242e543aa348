import { RequestReader } from '../../src/engine/request.ts';
import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import { DEFAULT_DECISIVE_CP } from '../../src/match/adjudication.ts';
import { playSelf } from '../../src/match/self-play.ts';
import { writeUci } from '../../src/notation/write-move.ts';
import { keyAfter } from '../../src/openings/engine-tree.ts';
import type { IndexedGame } from '../../src/openings/game-index.ts';
import { randomFractions } from '../../src/rules/random.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { finalPoints } from '../tuning/samples.ts';
import { appeal, type Searched } from './grow.ts';

/** Each game draws its own limit from this range, so that one opening leads to different games. */
export const GAME_NODES = { least: 1000, most: 2000 };
const RULES = { maxPlies: 300, decisiveCp: DEFAULT_DECISIVE_CP };
const RESULTS = ['0-1', '1/2-1/2', '1-0'] as const;

type Tree = ReadonlyMap<number, Searched>;

/** A way through the tree that takes each move as often as it appeals. */
function drawOpening(variant: Variant, tree: Tree, random: () => number): string[] {
  const line: string[] = [];
  const seen = new Set<Searched>();
  let at = tree.get(keyAfter(variant, line));
  while (at && !seen.has(at)) {
    const here = at;
    seen.add(here);
    const weights = here.lines.map((next) => appeal(variant, here, next));
    let lot = random() * weights.reduce((sum, weight) => sum + weight);
    const chosen = weights.findIndex((weight) => {
      lot -= weight;
      return lot < 0;
    });
    line.push(here.lines[Math.max(0, chosen)].moves[0]);
    at = tree.get(keyAfter(variant, line));
  }
  return line;
}

/** Games that begin along the tree, no two of them alike. */
export function playGames(
  variant: Variant,
  network: Int16Array,
  tree: Tree,
  count: number,
  seed: number,
): IndexedGame[] {
  const random = randomFractions(seed);
  const searcher = new Searcher({ hash: allocateHash(2, false) });
  const games = new Map<string, IndexedGame>();
  while (games.size < count) {
    const nodes = Math.round(GAME_NODES.least + random() * (GAME_NODES.most - GAME_NODES.least));
    const opening = drawOpening(variant, tree, random);
    searcher.newGame();
    const played = playSelf(
      new RequestReader().position({ variant, moves: opening }),
      (position) => searcher.searchPosition(position, { nodes }, { network }),
      RULES,
    );
    const moves = [...opening, ...played.moves.map((move) => writeUci(variant, move))];
    games.set(moves.join(), { variant, moves, result: RESULTS[2 * finalPoints(played)] });
  }
  return [...games.values()];
}
