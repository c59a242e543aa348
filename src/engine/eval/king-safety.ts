import { CELL_SPAN, NO_CELL } from '../../rules/cell.ts';
import { areNeighbours, DIRECTIONS, firstOf } from '../../rules/geometry.ts';
import {
  EMPTY,
  KING,
  KNIGHT,
  makePiece,
  ROLE_SPAN,
  type SideCode,
  sideBit,
} from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import type { Army } from './army.ts';
import { type AttackMap, attackerCount, roleBit } from './attack-map.ts';
import {
  CHECKABLE_FLIGHTS,
  CONTACT_CHECK,
  KING_FLIGHTS,
  KING_OPEN_LINES,
  KING_SHELTER,
  KING_WEAK_CELLS,
  KING_ZONE_ATTACKS,
  MAX_COUNTED,
  SAFE_CHECK,
  SAFE_CHECK_COUNT,
} from './features.ts';
import type { Tally } from './tally.ts';

function countIndex(row: number, count: number): number {
  return row * (MAX_COUNTED + 1) + Math.min(count, MAX_COUNTED);
}

/** Looks outwards from the king of `side`, at its neighbours and at the cells it could be checked from. */
export function addKingSafety(
  position: Position,
  attacks: AttackMap,
  army: Army,
  side: SideCode,
  tally: Tally,
): void {
  const { board, pawnCover, tables } = position;
  const { slidersAlong, leapers } = army;
  const enemy = side ^ 1;
  const king = position.king(side);
  const enemyKing = position.king(enemy);
  const enemyBit = sideBit(enemy);
  const ownCover = side * CELL_SPAN;
  let flights = 0;
  let weakCells = 0;
  let zoneAttacks = 0;
  let shelter = 0;
  let openCells = 0;
  let safeChecks = 0;
  let checkingRoles = 0;
  let contactRoles = 0;

  for (let lines = tables.directionsFrom[king]; lines !== 0; lines &= lines - 1) {
    const direction = firstOf(lines);
    const step = DIRECTIONS[direction];
    let cell = king + step;
    let piece = board[cell];

    const officers = attacks.at(cell, enemy);
    const attackers =
      attackerCount(officers) +
      pawnCover[enemy * CELL_SPAN + cell] +
      (areNeighbours(enemyKing, cell) ? 1 : 0);
    const isOwn = piece !== EMPTY && (piece & enemyBit) === 0;
    if (isOwn) shelter++;
    else if (attackers === 0) flights++;
    zoneAttacks += attackers;
    if (attackers !== 0 && (attacks.at(cell, side) | pawnCover[ownCover + cell]) === 0) {
      weakCells++;
      if (attackers > 1 && (piece & enemyBit) === 0)
        contactRoles |= officers & slidersAlong[direction];
    }

    while (piece === EMPTY) {
      openCells++;
      cell += step;
      piece = board[cell];
      const roles = attacks.at(cell, enemy) & slidersAlong[direction];
      if (
        roles !== 0 &&
        (piece & enemyBit) === 0 &&
        (attacks.at(cell, side) | pawnCover[ownCover + cell]) === 0
      ) {
        checkingRoles |= roles;
        safeChecks++;
      }
    }
  }
  for (let index = 0; index < leapers.length; index++) {
    const role = leapers[index];
    if (position.counts[makePiece(enemy, role)] === 0) continue;
    const { leapTargets } = tables;
    let leap = tables.leapStarts[role * CELL_SPAN + king];
    for (let cell = leapTargets[leap]; cell !== NO_CELL; cell = leapTargets[++leap]) {
      if ((attacks.at(cell, enemy) & roleBit(role)) === 0 || (board[cell] & enemyBit) !== 0)
        continue;
      if ((attacks.at(cell, side) | pawnCover[ownCover + cell]) !== 0) continue;
      checkingRoles |= roleBit(role);
      safeChecks++;
    }
  }

  const facesQueen = position.counts[makePiece(enemy, army.strongest)] === 0 ? 0 : 1;
  const onMove = side === position.turn ? 1 : 0;
  tally.add(KING_FLIGHTS + countIndex(facesQueen, flights), 1);
  tally.add(KING_WEAK_CELLS + countIndex(facesQueen, weakCells), 1);
  tally.add(KING_ZONE_ATTACKS + facesQueen, zoneAttacks);
  tally.add(KING_OPEN_LINES + facesQueen, openCells);
  tally.add(KING_SHELTER + facesQueen, shelter);
  if (contactRoles & roleBit(army.strongest)) tally.add(CONTACT_CHECK + onMove, 1);
  checkingRoles |= contactRoles;
  if (checkingRoles === 0) return;
  tally.add(SAFE_CHECK_COUNT + countIndex(onMove, safeChecks), 1);
  tally.add(CHECKABLE_FLIGHTS + countIndex(onMove, flights), 1);
  for (let role = KNIGHT; role < KING; role++) {
    if (checkingRoles & roleBit(role)) tally.add(SAFE_CHECK + onMove * ROLE_SPAN + role, 1);
  }
}
