// Every input is on or off. Each constant is where a group starts; its comment gives the indices.
import { ACTIVE, KING, ROLES, SPOTS } from './memory';

/** Gaps of 0 to 4 along each axis, in any order. */
export const SHAPE_COUNT: i32 = 35;
export const GRADES: i32 = 16;
export const RUN_STATES: i32 = 4;
export const MOST_RUN: i32 = 4;

/** waiting side, role - 1, spot as the side to move sees it. The accumulators hold their sum. */
export const PLACED_INPUTS: i32 = 2 * KING * SPOTS;

// The others are found anew in each position, once for the side to move and once for the other.
/** role, how many the side has */
export const HEAD_COUNT: i32 = 0;
/** role, grade of the count of cells that it reaches and that are free of own men */
export const MOBILITY: i32 = HEAD_COUNT + ROLES * GRADES;
/** role, grade of the count of those that the enemy does not attack */
export const SAFE_MOBILITY: i32 = MOBILITY + ROLES * GRADES;
/** role, shape of the gap to the enemy king */
export const TO_ENEMY_KING: i32 = SAFE_MOBILITY + ROLES * GRADES;
/** role, shape of the gap to its own king */
export const TO_OWN_KING: i32 = TO_ENEMY_KING + ROLES * SHAPE_COUNT;
/** role, lowest role that attacks it or 0, attacked twice, defended */
export const THREAT: i32 = TO_OWN_KING + ROLES * SHAPE_COUNT;
/** role, cells next to the enemy king that it attacks */
export const KING_PRESSURE: i32 = THREAT + ROLES * ROLES * 4;
/** role, role of an undefended officer that it may fork with a safe check */
export const CHECK_FORK: i32 = KING_PRESSURE + ROLES * 8;
/** role, safe cells from which it may attack the enemy queen */
export const QUEEN_CHASE: i32 = CHECK_FORK + ROLES * ROLES;
/** role, safe cells from which it can check */
export const SAFE_CHECKS: i32 = QUEEN_CHASE + ROLES * 4;
/** role, other cells from which it can check */
export const RISKY_CHECKS: i32 = SAFE_CHECKS + ROLES * 8;
/** cells next to the enemy king where a supported queen checks, that king's flights */
export const CONTACT_CHECKS: i32 = RISKY_CHECKS + ROLES * 4;
/** has a queen, has a safe check, the enemy king's flights */
export const FLIGHTS: i32 = CONTACT_CHECKS + 2 * 8;
/** has a queen, cells next to the enemy king that it attacks and only that king defends */
export const WEAK_CELLS: i32 = FLIGHTS + 4 * GRADES;
/** has a queen, grade of the count of empty cells on lines from the enemy king */
export const OPEN_LINES: i32 = WEAK_CELLS + 2 * 8;
/** has a queen, the enemy's men next to their king */
export const SHELTER: i32 = OPEN_LINES + 2 * GRADES;
/** officers that are attacked and undefended, or attacked by a pawn */
export const THREATENED: i32 = SHELTER + 2 * GRADES;
/** pawns that are attacked and undefended */
export const HANGING_PAWNS: i32 = THREATENED + 4;
/** grade of the count of pawns that a pawn defends */
export const CHAINED_PAWNS: i32 = HANGING_PAWNS + 8;
/** steps to promotion - 1, how free the way is, hangs */
export const PAWN_RUN: i32 = CHAINED_PAWNS + GRADES;
/** steps to promotion - 1, shape of the gap from the end of an open way to the enemy king */
export const RUN_TO_KING: i32 = PAWN_RUN + MOST_RUN * RUN_STATES * 2;
/** aims at the queen and not the king, role, the one man in between is its own, that man's role */
export const PIN: i32 = RUN_TO_KING + MOST_RUN * SHAPE_COUNT;
/** role of an officer that is attacked, is threatened, its safe cells */
export const ESCAPES: i32 = PIN + 2 * ROLES * 2 * ROLES;
/** role, undefended officers that it attacks, undefended pawns that it attacks */
export const PREY: i32 = ESCAPES + ROLES * 2 * 4;
/** men that are attacked and defended once, those of them that are attacked twice */
export const STRAINED: i32 = PREY + ROLES * 3 * 4;
const SIDE_INPUTS: i32 = STRAINED + 8 * 4;

export const INPUTS: i32 = PLACED_INPUTS + 2 * SIDE_INPUTS;

let end: i32 = ACTIVE;
let first: i32 = 0;

export function clearInputs(): void {
  end = ACTIVE;
}

/** What `turnOn` counts from. */
export function beginAt(input: i32): void {
  first = input;
}

export function beginSide(isWaiting: i32): void {
  first = PLACED_INPUTS + isWaiting * SIDE_INPUTS;
}

export function turnOn(input: i32): void {
  store<i32>(end, first + input);
  end += 4;
}

/** Where the list at `ACTIVE` ends. */
export function endOfInputs(): i32 {
  return end;
}

export function countInputs(): i32 {
  return (end - ACTIVE) >> 2;
}

/** From 0 to 15, in steps that widen with the count. */
export function gradeOf(count: i32): i32 {
  return min(i32(sqrt(f32(count * 3))), GRADES - 1);
}
