import { CELL_SPAN, type Cell } from '../../rules/cell.ts';
import { givesCheck } from '../../rules/gives-check.ts';
import { fromOf, toOf } from '../../rules/move.ts';
import { KING, PAWN, type RoleCode, roleOf } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import { type AttackMap, attackerCount } from './attack-map.ts';
import type { ScoredMoves } from './evaluator.ts';
import type { Material } from './material.ts';

// In the units of history.
const CHECK_BONUS = 6000;
/** For each unit of material that the move saves from capture. */
const RESCUE_BONUS = 16;
/** For each step to the centre. */
const CENTRE_BONUS = 100;

/** Scores quiet moves by what they escape or walk into, by safe checks and by the centre. */
export class HandOrder {
  constructor(
    private readonly material: Material,
    /** Marked for the position that is scored. */
    private readonly attacks: AttackMap,
  ) {}

  score(position: Position, { moves, scores, cursor, end }: ScoredMoves): void {
    const { centrality } = this.material.terrain;
    let origin = 0;
    let originRisk = 0;
    for (let index = cursor; index < end; index++) {
      const move = moves[index];
      const from = fromOf(move);
      const to = toOf(move);
      const role = roleOf(position.board[from]);
      if (from !== origin) {
        origin = from;
        originRisk = this.risk(position, from, role, 0);
      }
      // The mover is itself one of the defenders that the map shows for its destination.
      const risk = this.risk(position, to, role, role === PAWN ? 0 : 1);
      let score = RESCUE_BONUS * (originRisk - risk);
      if (role !== KING) score += CENTRE_BONUS * (centrality[to] - centrality[from]);
      if (risk === 0 && givesCheck(position, move)) score += CHECK_BONUS;
      scores[index] = score;
    }
  }

  /** Roughly what a piece stands to lose on a cell. */
  private risk(position: Position, cell: Cell, role: RoleCode, ownShare: number): number {
    const { attacks } = this;
    const { turn, pawnCover } = position;
    const { values, cheaperRoles } = this.material;
    const attackers = attacks.at(cell, turn ^ 1);
    const enemyPawns = pawnCover[(turn ^ 1) * CELL_SPAN + cell];
    if ((attackers | enemyPawns) === 0) return 0;
    const isDefended =
      attackerCount(attacks.at(cell, turn)) + pawnCover[turn * CELL_SPAN + cell] > ownShare;
    if (!isDefended) return values[role];
    const isOutranked = role !== PAWN && (enemyPawns | (attackers & cheaperRoles[role])) !== 0;
    return isOutranked ? values[role] - values[PAWN] : 0;
  }
}
