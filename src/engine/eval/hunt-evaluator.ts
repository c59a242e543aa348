import { CELL_SPAN, type Cell, MAX_BOARD_SIZE, NO_CELL } from '../../rules/cell.ts';
import { hasBareKing } from '../../rules/dead-material.ts';
import { areNeighbours } from '../../rules/geometry.ts';
import { fromOf, toOf } from '../../rules/move.ts';
import { BLACK, ROOK, type RoleCode, roleOf, type SideCode, WHITE } from '../../rules/piece.ts';
import { listStart, officerList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { Confinement, gapBetween, type Refuge } from './confinement.ts';
import type { Endings } from './endings.ts';
import type { Evaluator, ScoredMoves } from './evaluator.ts';
import { HAND_SETTINGS, Margins, type Settings } from './margins.ts';

const NARROW_SETTINGS: Settings = {
  ...HAND_SETTINGS,
  quiescenceWidth: 3,
  lateMovesBase: 3,
  lateMovesBaseImproving: 4,
  lateMovesGrowth: 10,
};
/** Among the many moves of a large board, the one that keeps the king in the net often comes late. */
const BROAD_SETTINGS: Settings = {
  ...NARROW_SETTINGS,
  lateMovesBase: 6,
  lateMovesBaseImproving: 8,
  lateMovesGrowth: 25,
  reductionBase: 30,
  reductionDivisor: 500,
};
const SMALL_WIDTH = 5;

/** The shortest of the board's sides that have cells between their ends. */
function widthOf({ files, ranks, levels }: Variant): number {
  return Math.min(MAX_BOARD_SIZE, ...[files, ranks, levels].filter((size) => size > 2));
}

/**
 * On a large board, steps along the surface save no king: what counts is its ways back inside, past
 * the other king. The figures follow the distances to mate in solved endings on 5×5×5 and 8×8×8.
 */
function refugeOn(width: number): Refuge {
  return {
    centrePull: 5.3 / width,
    surfaceCost: Math.max(0, width - 4.5),
    kingPush: 1.2,
    kingReach: 4,
    firstStepWeight: 0.3,
  };
}

/** Counted on top, because a squeeze that leaves next to no way seldom lasts. */
const LEAST_FREEDOM = 0.03;
// For each step of distance: between the kings, and for the officers as a mean.
const GAP_COST = 0.1;
const ESCORT_GAP_COST = 0.55;
const ROOK_GAP_COST = 0.35;
/** Nearer to its own king, a rook guards what is guarded anyway. */
const ROOK_CLEARANCE = 3;
/**
 * A hunt can stall where the net looks tight and holds no mate. So a cell costs the hunter's king
 * for each ply that it has stood there in the game, beyond the first few.
 */
const LINGERING_COST = 0.075;
const FREE_PLIES = 4;
/** In the units of history. */
const FREEDOM_WEIGHT = 6000;
/** An officer that steps next to the bare king alone counts as multiplying its freedom by this. */
const HANGING = 4;

/** A rook bars the bare king's way from nearby. The other officers hunt beside their own king. */
function straying(role: RoleCode, cell: Cell, king: Cell, prey: Cell): number {
  if (role !== ROOK) return ESCORT_GAP_COST * gapBetween(cell, king);
  return (
    ROOK_GAP_COST * (gapBetween(cell, prey) - Math.min(ROOK_CLEARANCE, gapBetween(cell, king)))
  );
}

/** For a search that starts against a bare king. It tries first the moves that confine it most. */
export class HuntEvaluator implements Evaluator {
  margins: Margins;
  /** The bare king's. Each of its steps opens ways that the hunter's next move closes again. */
  horizonTurn: SideCode = BLACK;
  private readonly confinement: Confinement;
  /** Of the hunter's king, by cell. */
  private readonly pliesSpent = new Int32Array(CELL_SPAN);

  constructor(
    variant: Variant,
    private readonly endings: Endings,
  ) {
    const width = widthOf(variant);
    this.margins = new Margins(width > SMALL_WIDTH ? BROAD_SETTINGS : NARROW_SETTINGS);
    this.confinement = new Confinement(variant, refugeOn(width));
  }

  reset(position: Position): void {
    this.horizonTurn = hasBareKing(position, BLACK) ? BLACK : WHITE;
    this.pliesSpent.fill(0);
    let king = position.king(this.horizonTurn ^ 1);
    for (let ago = 1; ago <= Math.min(position.halfmoves, position.ply); ago++) {
      this.pliesSpent[king]++;
      const move = position.moveAgo(ago);
      if (toOf(move) === king) king = fromOf(move);
    }
  }

  push(): void {}

  pushNullMove(): void {}

  evaluate(position: Position): number {
    const hunter = this.horizonTurn ^ 1;
    const king = position.king(hunter);
    const prey = position.king(hunter ^ 1);
    const freedom = LEAST_FREEDOM + this.confinement.freedom(position, hunter);
    let slack = Math.log(freedom) + GAP_COST * gapBetween(king, prey);
    slack += LINGERING_COST * Math.max(0, this.pliesSpent[king] - FREE_PLIES);
    const end = position.listEnds[officerList(hunter)];
    for (let slot = listStart(officerList(hunter)); slot < end; slot++) {
      const cell = position.lists[slot];
      slack +=
        straying(roleOf(position.board[cell]), cell, king, prey) / position.officerCount(hunter);
    }
    return this.endings.valueOfSlack(position, hunter, slack);
  }

  scoreQuiets(position: Position, _ply: number, { moves, scores, cursor, end }: ScoredMoves): void {
    const { confinement } = this;
    const hunter = this.horizonTurn ^ 1;
    const prey = position.king(hunter ^ 1);
    const king = position.king(hunter);
    const officers = Math.max(1, position.officerCount(hunter));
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
      if (from === prey) {
        scores[index] = FREEDOM_WEIGHT * Math.log(LEAST_FREEDOM + confinement.trafficAt(to));
        continue;
      }
      let left = freedom;
      if (from === king) left *= confinement.shareAfterKingStep(position, from, to);
      else if (areNeighbours(to, prey) && confinement.trafficAt(to) > 0) left *= HANGING;
      // Each way passes through two cells.
      else if (freedom > 0)
        left *= (1 - confinement.trafficSeen(position, from, to) / (2 * freedom)) ** 2;
      const role = roleOf(position.board[from]);
      const drift =
        from === king
          ? GAP_COST * (gapBetween(to, prey) - gapBetween(from, prey))
          : (straying(role, to, king, prey) - straying(role, from, king, prey)) / officers;
      scores[index] = -FREEDOM_WEIGHT * (Math.log(LEAST_FREEDOM + left) + drift);
    }
  }
}
