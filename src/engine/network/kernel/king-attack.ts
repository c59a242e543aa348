import { findAttacks } from './attacks';
import {
  CHECK_FORK,
  CONTACT_CHECKS,
  FLIGHTS,
  GRADES,
  gradeOf,
  HEAD_COUNT,
  OPEN_LINES,
  QUEEN_CHASE,
  RISKY_CHECKS,
  SAFE_CHECKS,
  SHELTER,
  turnOn,
  WEAK_CELLS,
} from './inputs';
import {
  ARMY_ATTACKS,
  attacksOf,
  firstOfficer,
  INROADS,
  KING,
  KNIGHT,
  keptOf,
  MEN,
  menOf,
  QUEEN,
  ROLES,
  reachOf,
  SAFE,
  SCRATCH,
  SET,
  TWICE,
} from './memory';
import { clear, countCommon, has, intersect, meet, subtract, unite } from './sets';

const CHECKS: i32 = SCRATCH;
const SAFE_SPOTS: i32 = SCRATCH + SET;
const WEAK: i32 = SCRATCH + 2 * SET;

/** Whether a man stands between a check and its second victim is left to the search. */
function describeForks(enemy: i32, role: i32, checks: i32): void {
  for (let at = firstOfficer(enemy); load<i32>(at) !== 0; at += 4) {
    const spot = load<i32>(at) >> 4;
    const victim = load<i32>(at) & 15;
    const isPrize = victim === QUEEN || !has(attacksOf(enemy, MEN), spot);
    if (isPrize && meet(checks, reachOf(role, spot))) turnOn(CHECK_FORK + role * ROLES + victim);
  }
}

/** Returns the count of safe checks. */
function describeRole(ply: i32, side: i32, role: i32, king: i32, queen: i32): i32 {
  const attacks = attacksOf(side, role);
  if (queen >= 0 && role !== QUEEN) {
    intersect(SAFE_SPOTS, attacks, SAFE + side * SET);
    turnOn(QUEEN_CHASE + role * 4 + min(countCommon(SAFE_SPOTS, reachOf(role, queen)), 3));
  }
  intersect(CHECKS, attacks, reachOf(role, king));
  if (role !== KNIGHT) intersect(CHECKS, CHECKS, keptOf(QUEEN, king));
  subtract(CHECKS, CHECKS, menOf(ply, side, MEN));
  const checks = countCommon(CHECKS, CHECKS);
  if (checks === 0) return 0;
  intersect(SAFE_SPOTS, CHECKS, SAFE + side * SET);
  const safeChecks = countCommon(SAFE_SPOTS, SAFE_SPOTS);
  turnOn(SAFE_CHECKS + role * 8 + min(safeChecks, 7));
  turnOn(RISKY_CHECKS + role * 4 + min(checks - safeChecks, 3));
  if (safeChecks === 0) return 0;
  describeForks(side ^ 1, role, SAFE_SPOTS);
  unite(INROADS + side * SET, INROADS + side * SET, SAFE_SPOTS);
  return safeChecks;
}

/** What `side` has, and what it can do with it to the enemy's `king`, and `queen` unless that is -1. */
export function describeKingAttack(ply: i32, side: i32, king: i32, queen: i32): void {
  const enemy = side ^ 1;
  const zone = reachOf(KING, king);
  const inroads = INROADS + side * SET;
  clear(inroads);
  const lines = findAttacks(QUEEN, king);
  let safeChecks = 0;
  let hasQueen = 0;
  for (let role = KNIGHT; role < KING; role++) {
    const men = menOf(ply, side, role);
    const count = countCommon(men, men);
    if (count === 0) continue;
    turnOn(HEAD_COUNT + role * GRADES + min(count, GRADES - 1));
    safeChecks += describeRole(ply, side, role, king, queen);
    hasQueen = i32(role === QUEEN);
  }

  const flights = countCommon(zone, SAFE + enemy * SET);
  intersect(WEAK, zone, attacksOf(side, MEN));
  subtract(WEAK, WEAK, ARMY_ATTACKS + enemy * SET);
  turnOn(WEAK_CELLS + hasQueen * 8 + min(countCommon(WEAK, WEAK), 7));
  unite(inroads, inroads, WEAK);
  intersect(WEAK, WEAK, TWICE + side * SET);
  subtract(WEAK, WEAK, menOf(ply, side, MEN));
  const contacts = countCommon(WEAK, attacksOf(side, QUEEN));
  if (contacts !== 0) turnOn(CONTACT_CHECKS + i32(contacts > 1) * 8 + min(flights, 7));
  const canCheck = i32(safeChecks + contacts !== 0);
  turnOn(FLIGHTS + (2 * hasQueen + canCheck) * GRADES + min(flights, GRADES - 1));
  turnOn(OPEN_LINES + hasQueen * GRADES + gradeOf(countCommon(lines, lines) >> 1));
  turnOn(SHELTER + hasQueen * GRADES + min(countCommon(zone, menOf(ply, enemy, MEN)), GRADES - 1));
}
