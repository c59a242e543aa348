import type { SearchLimits } from '../engine/types.ts';
import type { Snapshot } from '../game/snapshot.ts';
import { opposite } from '../rules/piece.ts';
import type { Mate } from './cause.ts';
import type { Search } from './evaluate-game.ts';
import { LINE_PLIES } from './review.ts';
import { playLine, type Step } from './steps.ts';
import { isLong, type Tactic, tacticsOf } from './tactic.ts';

export interface Threat {
  /** What the opponent would play if it were their move. Empty if they have none. */
  readonly line: readonly Step[];
  /** What that would win, if anything. */
  readonly blow?: Tactic | Mate;
}

/** Searches the position with the other side to move. The side to move must not be in check. */
export async function findThreat(
  position: Snapshot,
  search: Search,
  limits: SearchLimits,
  signal?: AbortSignal,
): Promise<Threat> {
  const passed = position.with({ turn: opposite(position.turn) });
  const request = { ...limits, variant: passed.variant, fen: passed.fen() };
  const [best] = (await search(request, { signal })).lines;
  if (!best) return { line: [] };
  const { score, moves } = best;
  const line = playLine(passed, moves.slice(0, LINE_PLIES));
  if ('mate' in score && score.mate > 0)
    return { line, blow: { kind: 'mate', mateIn: score.mate, steps: line } };
  // A threat takes effect by the second move. What needs longer is only a plan.
  return { line, blow: tacticsOf(line).find(({ steps }) => !isLong(steps)) };
}
