// How promising a quiet move is: a weight for each thing that is true of the man where it stands,
// and another for each that would be true of it where it goes.
import { findAttacks, lowestAttacker, markAttacks } from './attacks';
import { GRADES, gradeOf, INPUTS, SHAPE_COUNT } from './inputs';
import { plyAt } from './line';
import {
  ACTIVE,
  attacksOf,
  INPUT_ROWS,
  KING,
  MEN,
  menOf,
  PAWN,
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
  TWICE,
} from './memory';
import { countCommon, firstOf, has, intersect, lowest, meet, subtract } from './sets';

// Each role has these traits twice, for where it stands and where it goes. Comments give the indices.
/** lowest role that attacks the spot or 0, attacked twice, defended */
const DANGER: i32 = 0;
/** role of an enemy officer or king that it attacks, defended, attacked already */
const VICTIM: i32 = DANGER + ROLES * 4;
/** undefended pawns that it attacks, unless two men do already */
const PREY: i32 = VICTIM + ROLES * 4;
/** attacked men that it defends, and that no man defends */
const SAVED: i32 = PREY + 8;
/** attacked men that it defends, and that one man defends */
const WARDS: i32 = SAVED + 4;
/** grade of the count of safe cells that it reaches; for a pawn, its steps to promotion */
const SCOPE: i32 = WARDS + 4;
/** shape of the gap to the enemy king */
const TO_ENEMY_KING: i32 = SCOPE + GRADES;
/** shape of the gap to its own king */
const TO_OWN_KING: i32 = TO_ENEMY_KING + SHAPE_COUNT;
/** cells next to the enemy king that it attacks */
const KING_PRESSURE: i32 = TO_OWN_KING + SHAPE_COUNT;
const ROLE_TRAITS: i32 = KING_PRESSURE + 8;

export const TRAITS: i32 = 2 * ROLES * ROLE_TRAITS;
/** A 16-bit weight for each trait follows the network's rows. */
const TRAIT_WEIGHTS: i32 = INPUT_ROWS + INPUTS * ROW;

const VICTIMS: i32 = SCRATCH;
const LOOSE_PAWNS: i32 = SCRATCH + SET;
const HANGING: i32 = SCRATCH + 2 * SET;
const DEFENDED_ONCE: i32 = SCRATCH + 3 * SET;

let ply: i32 = 0;
let side: i32 = 0;
let king: i32 = 0;
let enemyKing: i32 = 0;
let firstTrait: i32 = 0;
let end: i32 = ACTIVE;

/** Readies `weighStand` for the moves of a ply, until the next evaluation. */
export function surveyMoves(index: i32, turn: i32): void {
  ply = plyAt(index);
  side = turn;
  const enemy = side ^ 1;
  king = firstOf(menOf(ply, side, KING));
  enemyKing = firstOf(menOf(ply, enemy, KING));
  markAttacks(ply);
  subtract(VICTIMS, menOf(ply, enemy, MEN), menOf(ply, enemy, PAWN));
  subtract(LOOSE_PAWNS, menOf(ply, enemy, PAWN), attacksOf(enemy, MEN));
  subtract(LOOSE_PAWNS, LOOSE_PAWNS, TWICE + side * SET);
  intersect(DEFENDED_ONCE, menOf(ply, side, MEN), attacksOf(enemy, MEN));
  subtract(HANGING, DEFENDED_ONCE, attacksOf(side, MEN));
  subtract(DEFENDED_ONCE, DEFENDED_ONCE, HANGING);
  subtract(DEFENDED_ONCE, DEFENDED_ONCE, TWICE + side * SET);
}

function note(trait: i32): void {
  store<i32>(end, firstTrait + trait);
  end += 4;
}

function noteVictims(attacks: i32): void {
  const enemy = side ^ 1;
  for (let at = 0; at < SET; at += 8) {
    const victims = load<u64>(attacks + at) & load<u64>(at, VICTIMS);
    for (let bits = victims; bits !== 0; bits &= bits - 1) {
      const spot = lowest(at, bits);
      let role = PAWN + 1;
      while (!has(menOf(ply, enemy, role), spot)) role++;
      note(
        VICTIM + 4 * role + 2 * has(attacksOf(enemy, MEN), spot) + has(attacksOf(side, MEN), spot),
      );
    }
  }
}

/** Lists at `ACTIVE` the traits of a man on a spot, and returns their count. */
export function describeStand(role: i32, spot: i32, isGoal: i32): i32 {
  firstTrait = (2 * role + isGoal) * ROLE_TRAITS;
  end = ACTIVE;
  const attacker = lowestAttacker(spot, side ^ 1);
  // An officer is itself one of the men that defend its goal.
  const defenders = isGoal && role !== PAWN ? TWICE + side * SET : attacksOf(side, MEN);
  const defended = has(defenders, spot);
  note(DANGER + 4 * attacker + 2 * has(TWICE + (side ^ 1) * SET, spot) + defended);
  const isLost = attacker !== 0 && (!defended || attacker === PAWN);
  if (isGoal && isLost && role !== PAWN) return 1;

  const attacks =
    role === PAWN || role === KING
      ? reachOf(role === PAWN ? side : KING, spot)
      : findAttacks(role, spot);
  if (meet(attacks, VICTIMS)) noteVictims(attacks);
  note(PREY + min(countCommon(attacks, LOOSE_PAWNS), 7));
  note(SAVED + min(countCommon(attacks, HANGING), 3));
  note(WARDS + min(countCommon(attacks, DEFENDED_ONCE), 3));
  note(TO_ENEMY_KING + shapeOf(spot, enemyKing));
  note(TO_OWN_KING + shapeOf(spot, king));
  if (role === PAWN) {
    note(SCOPE + i32(load<u16>(ROUTE_FACTS + (side * SPOTS + spot) * ROUTE_FACTS_SIZE, 2)));
  } else {
    note(SCOPE + gradeOf(countCommon(attacks, SAFE + side * SET)));
    note(KING_PRESSURE + min(countCommon(attacks, reachOf(KING, enemyKing)), 7));
  }
  return (end - ACTIVE) >> 2;
}

export function weighStand(role: i32, spot: i32, isGoal: i32): i32 {
  describeStand(role, spot, isGoal);
  let weight = 0;
  for (let at = ACTIVE; at < end; at += 4) weight += load<i16>(2 * load<i32>(at), TRAIT_WEIGHTS);
  return weight;
}
