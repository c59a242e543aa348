import { NO_CELL } from '../../rules/cell.ts';
import { hasBareKing } from '../../rules/dead-material.ts';
import { areNeighbours } from '../../rules/geometry.ts';
import { fromOf, toOf } from '../../rules/move.ts';
import { BLACK, type SideCode, WHITE } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import type { Endings } from './endings.ts';
import type { Evaluator, ScoredMoves } from './evaluator.ts';
import { HAND_SETTINGS, Margins } from './margins.ts';

const HUNT_MARGINS = new Margins({
  ...HAND_SETTINGS,
  quiescenceWidth: 3,
  lateMovesBase: 3,
  lateMovesBaseImproving: 4,
  lateMovesGrowth: 10,
});
/** In the units of history. */
const FREEDOM_WEIGHT = 6000;
/** An officer that steps next to the bare king alone counts as multiplying its freedom by this. */
const HANGING = 4;

/** For a search that starts against a bare king. It tries first the moves that confine it most. */
export class HuntEvaluator implements Evaluator {
  margins = HUNT_MARGINS;
  /** The bare king's. Each of its steps opens ways that the hunter's next move closes again. */
  horizonTurn: SideCode = BLACK;

  constructor(private readonly endings: Endings) {}

  reset(position: Position): void {
    this.horizonTurn = hasBareKing(position, BLACK) ? BLACK : WHITE;
  }

  push(): void {}

  pushNullMove(): void {}

  evaluate(position: Position): number {
    return this.endings.huntValue(position);
  }

  scoreQuiets(position: Position, _ply: number, { moves, scores, cursor, end }: ScoredMoves): void {
    const { confinement } = this.endings;
    const hunter = this.horizonTurn ^ 1;
    const prey = position.king(hunter ^ 1);
    const king = position.king(hunter);
    let origin = NO_CELL;
    let freedom = 0;
    for (let index = cursor; index < end; index++) {
      const from = fromOf(moves[index]);
      const to = toOf(moves[index]);
      if (from !== origin)
        freedom = confinement.survey(
          position,
          hunter,
          from === king || from === prey ? NO_CELL : from,
        );
      origin = from;
      let left = freedom;
      if (from === prey) left = confinement.trafficAt(to);
      else if (from === king) left = freedom * confinement.shareAfterKingStep(position, from, to);
      else if (areNeighbours(to, prey) && confinement.trafficAt(to) > 0) left *= HANGING;
      // Each way passes through two cells.
      else if (freedom > 0)
        left *= (1 - confinement.trafficSeen(position, from, to) / (2 * freedom)) ** 2;
      scores[index] = (from === prey ? FREEDOM_WEIGHT : -FREEDOM_WEIGHT) * Math.log(1 + left);
    }
  }
}
