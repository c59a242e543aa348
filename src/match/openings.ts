import { allocateHash } from '../engine/search/hash-table.ts';
import { Searcher } from '../engine/searcher.ts';
import { Game } from '../game/game.ts';
import { randomFractions } from '../rules/random.ts';
import type { VariantLike } from '../rules/variant.ts';

/** How far an opening may move the evaluation, in its own units. */
const MOST_SWING = 120;
const CHECK_NODES = 2000;
const MOST_TRIES = 50;

/**
 * Seeded openings of random moves, each to a new position, that leave the game about as level as it
 * was. Once no new one is found, they are empty.
 */
export function* openings(
  variant: VariantLike,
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
  const seen = new Set<string>();
  for (;;) {
    let best = { moves: [] as string[], position: '', swing: Infinity };
    for (let tries = 0; plies > 0 && tries < MOST_TRIES && best.swing > MOST_SWING; tries++) {
      const game = new Game(variant, { fen });
      while (game.current.ply < plies && !game.outcome()) {
        const legal = game.legalMoves();
        game.play(legal[Math.floor(random() * legal.length)]);
      }
      const position = game.fen();
      if (game.outcome() || seen.has(position)) continue;
      const moves = game.history().map(({ uci }) => uci);
      const swing = Math.abs(judge(moves) - startValue);
      if (swing < best.swing) best = { moves, position, swing };
    }
    seen.add(best.position);
    yield best.moves;
  }
}
