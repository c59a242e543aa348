// How likely a quiet move is to raise the value. This network has the inputs of the position,
// the traits of the man where he stands, and those that he would have where he goes.
import { findAttacks, lowestAttacker } from './attacks';
import { beginAt, clearInputs, GRADES, gradeOf, INPUTS, SHAPE_COUNT, turnOn } from './inputs';
import { addRows, outputOf } from './layers';
import { isDescribed, placedInput, plyAt, roleAt, setDescribed } from './line';
import {
  attacksOf,
  INPUT_ROWS,
  INROADS,
  KING,
  KNIGHT,
  keptOf,
  MEN,
  menOf,
  PAWN,
  POLICY_ROW,
  POLICY_SUMS,
  QUEEN,
  ROLES,
  ROUTE_FACTS,
  ROUTE_FACTS_SIZE,
  ROW,
  reachOf,
  SAFE,
  SCRATCH,
  SET,
  SPOTS,
  shapeOf,
  TARGET_TRAITS,
  TWICE,
} from './memory';
import { countCommon, firstOf, has, intersect, lowest, subtract, unite } from './sets';
import { listInputs } from './value';

// Each role has these traits twice, for where it stands and where it goes. Comments give the indices.
/** role of an enemy that it attacks, defended, the men that attack him already */
const VICTIM: i32 = 0;
/** role of an attacked friend that it defends, defended already */
const WARD: i32 = VICTIM + ROLES * 6;
/** lowest role that attacks the spot or 0, attacked twice, defended */
const DANGER: i32 = WARD + ROLES * 2;
/** on a line from its own king, from the enemy king, from its own queen, and one of the enemy's inroads */
const LINES: i32 = DANGER + ROLES * 4;
/** grade of the count of safe cells that it reaches; for a pawn, its steps to promotion */
const SCOPE: i32 = LINES + 16;
/** shape of the gap to the enemy king */
const TO_ENEMY_KING: i32 = SCOPE + GRADES;
/** shape of the gap to its own king; for that king, grade of the count of cells on lines from it */
const TO_OWN_KING: i32 = TO_ENEMY_KING + SHAPE_COUNT;
/** cells next to the enemy king that it attacks */
const KING_PRESSURE: i32 = TO_OWN_KING + SHAPE_COUNT;
/** safe cells from which it can check; for a king, from which the enemy queen can */
const CHECKS: i32 = KING_PRESSURE + 8;
/** the enemy's inroads that it covers */
const GUARDS: i32 = CHECKS + 8;
const ROLE_TRAITS: i32 = GUARDS + 4;

/** Laid out as the value's, with a move's goal in place of the waiting side's men. The traits follow. */
export const POLICY_INPUTS: i32 = INPUTS + 2 * ROLES * ROLE_TRAITS;
const POLICY_OUTPUTS: i32 = INPUT_ROWS + INPUTS * ROW;
const POLICY_ROWS: i32 = POLICY_OUTPUTS + 2 * POLICY_ROW;

/** Stays zero. */
const NO_SUMS: i32 = POLICY_SUMS;
const POSITION_SUMS: i32 = NO_SUMS + POLICY_ROW;
const ORIGIN_SUMS: i32 = POSITION_SUMS + POLICY_ROW;
const GOAL_SUMS: i32 = ORIGIN_SUMS + POLICY_ROW;

const TARGETS: i32 = SCRATCH;
const WARDS: i32 = SCRATCH + SET;
const CHECK_SPOTS: i32 = SCRATCH + 2 * SET;

let ply: i32 = 0;
let side: i32 = 0;
let phase: i32 = 0;
let king: i32 = 0;
let enemyKing: i32 = 0;
let role: i32 = 0;

function markTargets(): void {
  const enemy = side ^ 1;
  // Neither a pawn that two men defend nor a friend that two defend is at stake.
  intersect(TARGETS, menOf(ply, enemy, PAWN), TWICE + enemy * SET);
  subtract(TARGETS, menOf(ply, enemy, MEN), TARGETS);
  intersect(WARDS, menOf(ply, side, MEN), attacksOf(enemy, MEN));
  subtract(WARDS, WARDS, TWICE + side * SET);
  unite(TARGETS, TARGETS, WARDS);
  for (let at = 0; at < SET; at += 8) {
    for (let bits = load<u64>(at, TARGETS); bits !== 0; bits &= bits - 1) {
      const spot = lowest(at, bits);
      const own = has(attacksOf(side, MEN), spot) + has(TWICE + side * SET, spot);
      const trait = has(WARDS, spot)
        ? WARD + 2 * roleAt(ply, side, spot) + own
        : VICTIM + 6 * roleAt(ply, enemy, spot) + 3 * has(attacksOf(enemy, MEN), spot) + own;
      store<u8>(spot, trait, TARGET_TRAITS);
    }
  }
}

/** Readies `leave` for the moves of a ply, until the next evaluation. Its inputs are left listed. */
export function surveyMoves(index: i32, turn: i32, phaseGiven: i32): void {
  ply = plyAt(index);
  side = turn;
  phase = phaseGiven;
  king = firstOf(menOf(ply, side, KING));
  enemyKing = firstOf(menOf(ply, side ^ 1, KING));
  if (!isDescribed(ply)) listInputs(index, turn);
  setDescribed(0);
  addRows(POSITION_SUMS, NO_SUMS, POLICY_ROWS, POLICY_ROW);
  markTargets();
}

function describeStand(spot: i32, isGoal: i32): void {
  const enemy = side ^ 1;
  clearInputs();
  beginAt(0);
  turnOn(placedInput(side, ((side ^ isGoal) << 5) | role, spot));
  beginAt(INPUTS + (2 * role + isGoal) * ROLE_TRAITS);
  const attacker = lowestAttacker(spot, enemy);
  // An officer is itself one of the men that defend its goal.
  const defended = has(isGoal && role !== PAWN ? TWICE + side * SET : attacksOf(side, MEN), spot);
  turnOn(DANGER + 4 * attacker + 2 * has(TWICE + enemy * SET, spot) + defended);
  const kingLines = 2 * has(keptOf(QUEEN, king), spot) + has(keptOf(QUEEN, enemyKing), spot);
  const queenLine = has(attacksOf(side, QUEEN), spot);
  turnOn(LINES + 4 * kingLines + 2 * queenLine + has(INROADS + enemy * SET, spot));
  turnOn(TO_ENEMY_KING + shapeOf(spot, enemyKing));
  const isLost = attacker !== 0 && (!defended || attacker === PAWN);
  if (isGoal && isLost && role !== PAWN) return;

  const attacks =
    role === PAWN || role === KING
      ? reachOf(role === PAWN ? side : KING, spot)
      : findAttacks(role, spot);
  for (let at = 0; at < SET; at += 8) {
    const targets = load<u64>(attacks + at) & load<u64>(at, TARGETS);
    for (let bits = targets; bits !== 0; bits &= bits - 1)
      turnOn(load<u8>(lowest(at, bits), TARGET_TRAITS));
  }
  turnOn(GUARDS + min(countCommon(attacks, INROADS + enemy * SET), 3));
  if (role !== KING) turnOn(TO_OWN_KING + shapeOf(spot, king));
  if (role === PAWN) {
    turnOn(SCOPE + i32(load<u16>(ROUTE_FACTS + (side * SPOTS + spot) * ROUTE_FACTS_SIZE, 2)));
    return;
  }
  turnOn(SCOPE + gradeOf(countCommon(attacks, SAFE + side * SET)));
  const lines = role === KING ? findAttacks(QUEEN, spot) : attacks;
  turnOn(CHECKS + min(countCommon(lines, CHECK_SPOTS), 7));
  if (role === KING) turnOn(TO_OWN_KING + gradeOf(countCommon(lines, lines) >> 1));
  else turnOn(KING_PRESSURE + min(countCommon(attacks, reachOf(KING, enemyKing)), 7));
}

/** Readies `reach` for the moves of a man. His traits are left listed. */
export function leave(roleGiven: i32, spot: i32): void {
  role = roleGiven;
  if (role === KING) {
    intersect(CHECK_SPOTS, attacksOf(side ^ 1, QUEEN), SAFE + (side ^ 1) * SET);
  } else if (role !== PAWN) {
    intersect(CHECK_SPOTS, reachOf(role, enemyKing), SAFE + side * SET);
    if (role !== KNIGHT) intersect(CHECK_SPOTS, CHECK_SPOTS, keptOf(QUEEN, enemyKing));
  }
  describeStand(spot, 0);
  addRows(ORIGIN_SUMS, POSITION_SUMS, POLICY_ROWS, POLICY_ROW);
}

/** The score of that man's move to a spot. His traits there are left listed. */
export function reach(spot: i32): i32 {
  describeStand(spot, 1);
  addRows(GOAL_SUMS, ORIGIN_SUMS, POLICY_ROWS, POLICY_ROW);
  return outputOf(GOAL_SUMS, POLICY_OUTPUTS, POLICY_ROW, phase);
}
