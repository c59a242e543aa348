import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { gameResult } from '../../src/game/pgn/ending.ts';
import { DEFAULT_DECISIVE_CP } from '../../src/match/adjudication.ts';
import { playGame } from '../../src/match/play-game.ts';
import { SearcherPlayer } from '../../src/match/searcher-player.ts';
import { keyAfter } from '../../src/openings/engine-tree.ts';
import type { IndexedGame } from '../../src/openings/game-index.ts';
import { randomFractions } from '../../src/rules/random.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { appeal, type Searched } from './grow.ts';

/** Each game draws its own limit from this range, so that one opening leads to different games. */
export const GAME_NODES = { least: 1000, most: 2000 };
const MOST_PLIES = 300;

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
export async function playGames(
  variant: Variant,
  tree: Tree,
  count: number,
  seed: number,
): Promise<IndexedGame[]> {
  const random = randomFractions(seed);
  const player = () => new SearcherPlayer('Triagonal', {}, { hash: allocateHash(2, false) });
  const players = { white: player(), black: player() };
  const games = new Map<string, IndexedGame>();
  while (games.size < count) {
    const nodes = Math.round(GAME_NODES.least + random() * (GAME_NODES.most - GAME_NODES.least));
    const { game } = await playGame(
      players,
      { variant, limits: { nodes }, maxPlies: MOST_PLIES, decisiveCp: DEFAULT_DECISIVE_CP },
      drawOpening(variant, tree, random),
    );
    const moves = game.mainline().map(({ move }) => move.uci);
    games.set(moves.join(), { variant, moves, result: gameResult(game) });
  }
  return [...games.values()];
}
