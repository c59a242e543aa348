import type { Shape } from '../../../board/props.ts';
import { winningChance } from '../../../engine/score.ts';
import type { Line } from '../../../engine/types.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { Explanation, Mate, Point } from '../../../review/cause.ts';
import { arrowOf, blowShapes, cellsOf } from '../../shared/coach/shapes.ts';

/** A line that gives away this much winning chance is no alternative, and gets no arrow. */
const WIDEST_GAP = 0.15;
const LESSER_WEIGHT = { most: 0.6, least: 0.2 };

/** The first move of each line, the thinner the worse it is. */
export function engineArrows(snapshot: Snapshot, lines: readonly Line[]): Shape[] {
  const chances = lines.map(({ score }) => winningChance(snapshot.variant, score));
  return lines.flatMap(({ moves: [first] }, index): Shape[] => {
    const gap = Math.max(0, chances[0] - chances[index]) / WIDEST_GAP;
    const move = snapshot.legalMoves().find(({ uci }) => uci === first);
    if (!move || gap > 1) return [];
    const { most, least } = LESSER_WEIGHT;
    const weight = index === 0 ? 1 : most - gap * (most - least);
    return [{ from: move.from, to: move.to, brush: 'blue', weight }];
  });
}

/** In red how a poor move is answered, and in green what was better. */
export function verdictArrows({ cause, refutation, bestLine }: Explanation): Shape[] {
  if (cause?.missed) return blowShapes(cause.blow, 'green');
  const answer = cause
    ? blowShapes(cause.blow, 'red')
    : refutation.slice(0, 1).map((step) => arrowOf(step, 'red'));
  return [...answer, arrowOf(bestLine[0], 'green')];
}

/** The prize of a combination may move first, and then its own level shows none of the arrows. */
function cellAtStake(blow: Exclude<Point, Mate>): string {
  if ('pawn' in blow) return blow.pawn;
  return blow.kind === 'combination' ? blow.steps[blow.steps.length - 1].move.to : blow.prize.cell;
}

/** What a small board should enlarge: first the piece that is won, lost or running, if any. */
export function cellsAtStake(shapes: readonly Shape[], blow: Point | undefined): string[] {
  if (!blow || blow.kind === 'mate') return cellsOf(shapes);
  return cellsOf([{ from: cellAtStake(blow) }, ...shapes]);
}
