import { lowestAttacker } from './attacks';
import {
  GRADES,
  gradeOf,
  KING_PRESSURE,
  MOBILITY,
  SAFE_MOBILITY,
  SHAPE_COUNT,
  THREAT,
  THREATENED,
  TO_ENEMY_KING,
  TO_OWN_KING,
  turnOn,
} from './inputs';
import {
  attacksOf,
  firstOfficer,
  KING,
  keptOf,
  MEN,
  menOf,
  PAWN,
  ROLES,
  reachOf,
  SAFE,
  SET,
  shapeOf,
  TWICE,
} from './memory';
import { countCommon, countOutside, has } from './sets';

export function describeOfficers(ply: i32, side: i32, king: i32, enemyKing: i32): void {
  const enemy = side ^ 1;
  const kingZone = reachOf(KING, enemyKing);
  let threatened = 0;
  for (let at = firstOfficer(side); load<i32>(at) !== 0; at += 4) {
    const spot = load<i32>(at) >> 4;
    const role = load<i32>(at) & 15;
    const attacks = keptOf(role, spot);
    turnOn(MOBILITY + role * GRADES + gradeOf(countOutside(attacks, menOf(ply, side, MEN))));
    turnOn(SAFE_MOBILITY + role * GRADES + gradeOf(countCommon(attacks, SAFE + side * SET)));
    turnOn(KING_PRESSURE + role * 8 + min(countCommon(attacks, kingZone), 7));
    turnOn(TO_ENEMY_KING + role * SHAPE_COUNT + shapeOf(spot, enemyKing));
    turnOn(TO_OWN_KING + role * SHAPE_COUNT + shapeOf(spot, king));

    const attacker = lowestAttacker(spot, enemy);
    const defended = has(attacksOf(side, MEN), spot);
    turnOn(THREAT + (role * ROLES + attacker) * 4 + 2 * has(TWICE + enemy * SET, spot) + defended);
    threatened += i32(attacker === PAWN) | (i32(attacker !== 0) & (defended ^ 1));
  }
  turnOn(THREATENED + min(threatened, 3));
}
