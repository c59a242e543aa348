import { allocateHash } from '../engine/search/hash-table.ts';
import { Searcher } from '../engine/searcher.ts';
import { Game } from '../game/game.ts';
import { randomFractions } from '../rules/random.ts';
import type { VariantId } from '../rules/variant.ts';

/** How far an opening may move the evaluation, in its own units. */
const MOST_SWING = 120;
const CHECK_NODES = 2000;
const MOST_TRIES = 50;

/** Seeded openings of random moves that leave the game about as level as it was. */
export function* openings(
  variant: VariantId,
  fen: string | undefined,
  plies: number,
  seed: number,
): Generator<string[], never> {
  const random = randomFractions(seed);
  const searcher = new Searcher({ hash: allocateHash(1, false) });
  const judge = (moves: string[]): number =>
    searcher.search({ variant, fen, moves, nodes: CHECK_NODES }).value *
    (moves.length % 2 === 0 ? 1 : -1);
  const startValue = judge([]);
  for (let tries = 1; ; tries++) {
    const game = new Game(variant, { fen });
    while (game.current.ply < plies && !game.outcome()) {
      const legal = game.legalMoves();
      game.play(legal[Math.floor(random() * legal.length)]);
    }
    const moves = game.history().map(({ uci }) => uci);
    const isFair = !game.outcome() && Math.abs(judge(moves) - startValue) <= MOST_SWING;
    if (!isFair && tries < MOST_TRIES) continue;
    tries = 0;
    yield isFair ? moves : [];
  }
}
