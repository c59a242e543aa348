import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import { STYLES, type Style } from '../../src/engine/strength/styles.ts';
import type { Strength } from '../../src/engine/types.ts';
import { parseMove } from '../../src/notation/parse-move.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import type { Variant } from '../../src/rules/variant.ts';

const PLIES = 50;

/** The share of a player's moves, in games against itself, that are of the style. */
export function shareOfStyle(
  variant: Variant,
  strength: Strength,
  style: Style,
  games: number,
): number {
  const searcher = new Searcher({ hash: allocateHash(1, false) });
  const verdicts: boolean[] = [];
  for (let seed = 0; seed < games; seed++) {
    const position = parsePosition(variant);
    const moves: string[] = [];
    while (moves.length < PLIES && !outcomeOf(position)) {
      const { bestMove = '' } = searcher.search({ variant, moves, seed, ...strength });
      const move = parseMove(position, bestMove);
      verdicts.push(STYLES[style](position, move));
      position.make(move);
      moves.push(bestMove);
    }
  }
  return verdicts.filter(Boolean).length / verdicts.length;
}
