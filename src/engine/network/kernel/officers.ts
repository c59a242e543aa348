import { lowestAttacker } from './attacks';
import {
  ESCAPES,
  GRADES,
  gradeOf,
  KING_PRESSURE,
  MOBILITY,
  PIN,
  PREY,
  SAFE_MOBILITY,
  SHAPE_COUNT,
  STRAINED,
  THREAT,
  THREATENED,
  TO_ENEMY_KING,
  TO_OWN_KING,
  turnOn,
} from './inputs';
import { roleAt } from './line';
import {
  attacksOf,
  firstOfficer,
  KING,
  keptOf,
  MEN,
  menOf,
  OCCUPIED,
  PAWN,
  ROLES,
  rayOf,
  reachOf,
  SAFE,
  SCRATCH,
  SET,
  shapeOf,
  TWICE,
} from './memory';
import { countCommon, countOutside, firstOf, has, intersect, meet, subtract } from './sets';

const LOOSE: i32 = SCRATCH;
const FOUND: i32 = SCRATCH + SET;

/** The officer would attack `target` on an empty board. */
function describePin(ply: i32, side: i32, role: i32, spot: i32, target: i32, isQueen: i32): void {
  const attacks = keptOf(role, spot);
  if (has(attacks, target)) return;
  subtract(FOUND, rayOf(spot, spot, target), rayOf(target, spot, target));
  intersect(FOUND, FOUND, OCCUPIED);
  if (countCommon(FOUND, FOUND) !== 2) return;
  intersect(FOUND, FOUND, attacks);
  const between = firstOf(FOUND);
  const isOwn = has(menOf(ply, side, MEN), between);
  const pinned = roleAt(ply, side ^ isOwn ^ 1, between);
  turnOn(PIN + ((isQueen * ROLES + role) * 2 + isOwn) * ROLES + pinned);
}

function describePrey(enemyPawns: i32, role: i32, attacks: i32): void {
  intersect(FOUND, attacks, LOOSE);
  const pawns = countCommon(FOUND, enemyPawns);
  turnOn(PREY + (role * 3 + min(countOutside(FOUND, enemyPawns), 2)) * 4 + min(pawns, 3));
}

function describeStrain(ply: i32, side: i32): void {
  intersect(FOUND, menOf(ply, side, MEN), attacksOf(side ^ 1, MEN));
  intersect(FOUND, FOUND, attacksOf(side, MEN));
  subtract(FOUND, FOUND, TWICE + side * SET);
  const outnumbered = countCommon(FOUND, TWICE + (side ^ 1) * SET);
  turnOn(STRAINED + min(countCommon(FOUND, FOUND), 7) * 4 + min(outnumbered, 3));
}

/** `enemyQueen` is -1 if there is none. */
export function describeOfficers(ply: i32, side: i32, enemyKing: i32, enemyQueen: i32): void {
  const enemy = side ^ 1;
  const king = firstOf(menOf(ply, side, KING));
  const kingZone = reachOf(KING, enemyKing);
  subtract(LOOSE, menOf(ply, enemy, MEN), attacksOf(enemy, MEN));
  let threatened = 0;
  for (let at = firstOfficer(side); load<i32>(at) !== 0; at += 4) {
    const spot = load<i32>(at) >> 4;
    const role = load<i32>(at) & 15;
    const attacks = keptOf(role, spot);
    const safeCells = countCommon(attacks, SAFE + side * SET);
    turnOn(MOBILITY + role * GRADES + gradeOf(countOutside(attacks, menOf(ply, side, MEN))));
    turnOn(SAFE_MOBILITY + role * GRADES + gradeOf(safeCells));
    turnOn(KING_PRESSURE + role * 8 + min(countCommon(attacks, kingZone), 7));
    turnOn(TO_ENEMY_KING + role * SHAPE_COUNT + shapeOf(spot, enemyKing));
    turnOn(TO_OWN_KING + role * SHAPE_COUNT + shapeOf(spot, king));
    if (meet(attacks, LOOSE)) describePrey(menOf(ply, enemy, PAWN), role, attacks);
    if (has(reachOf(role, spot), enemyKing)) describePin(ply, side, role, spot, enemyKing, 0);
    if (enemyQueen >= 0 && has(reachOf(role, spot), enemyQueen))
      describePin(ply, side, role, spot, enemyQueen, 1);

    const attacker = lowestAttacker(spot, enemy);
    const defended = has(attacksOf(side, MEN), spot);
    turnOn(THREAT + (role * ROLES + attacker) * 4 + 2 * has(TWICE + enemy * SET, spot) + defended);
    if (attacker === 0) continue;
    const isThreatened = i32(attacker === PAWN) | (defended ^ 1);
    turnOn(ESCAPES + (role * 2 + isThreatened) * 4 + min(safeCells, 3));
    threatened += isThreatened;
  }
  turnOn(THREATENED + min(threatened, 3));
  describeStrain(ply, side);
}
