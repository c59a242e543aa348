// The kernel is AssemblyScript. `npm run network -- compile` builds it for each size of board.
// A spot is a cell's number without gaps, and a set has a bit for each spot.

/** Given to the compiler: 128 or 512. */
export const SPOTS: i32 = SPOT_COUNT;
/** Given to the compiler: the 16-bit lanes of a row of weights, a multiple of 32. */
export const LANES: i32 = LANE_COUNT;
/** The same for the policy, which is asked a hundred times as often. */
export const POLICY_LANES: i32 = 16;

// Sizes in bytes.
export const VECTOR: i32 = 16;
export const SET: i32 = SPOTS / 8;
export const ROW: i32 = 2 * LANES;
export const POLICY_ROW: i32 = 2 * POLICY_LANES;

// Role codes, as in the rules. A side's sets are indexed by them, with all its men at 0.
export const MEN: i32 = 0;
export const PAWN: i32 = 1;
export const KNIGHT: i32 = 2;
export const QUEEN: i32 = 7;
export const KING: i32 = 8;
export const ROLES: i32 = 9;

export const MOST_ROUTES: i32 = 8;
export const MOST_OFFICERS: i32 = 32;
const DIRECTION_SPAN: i32 = 32;
const PLIES: i32 = 104;

// Tables that the host fills once.
/** By role and spot: what it attacks on an empty board. A side's pawns are in the row of its code. */
export const REACH: i32 = 1024;
/** By role and spot: the part of its reach where a man would hide something. */
export const BLOCKERS: i32 = REACH + ROLES * SPOTS * SET;
/** By spot and direction: the line from there to the edge. */
export const RAYS: i32 = BLOCKERS + ROLES * SPOTS * SET;
/** By side: the spots from which a pawn is near to promotion. */
export const RUN_UPS: i32 = RAYS + SPOTS * DIRECTION_SPAN * SET;
/** By side and spot: a pawn's shortest routes, each a set. */
export const ROUTES: i32 = RUN_UPS + 2 * SET;
/** By side and spot, as 16-bit numbers: the count of routes, their length, their ends, their first steps. */
export const ROUTE_FACTS: i32 = ROUTES + 2 * SPOTS * MOST_ROUTES * SET;
export const ROUTE_FACTS_SIZE: i32 = 64;
/** By a spot's coordinates less another's, a byte each: the direction, and the shape of the gap. */
export const DIRECTIONS: i32 = ROUTE_FACTS + 2 * SPOTS * ROUTE_FACTS_SIZE;
export const SHAPES: i32 = DIRECTIONS + 4096;
/** By spot, as 16-bit numbers: its coordinates, and the spot that it is to Black. */
export const COORDINATES: i32 = SHAPES + 4096;
export const MIRROR: i32 = COORDINATES + 2 * SPOTS;

/** By role and spot: the attacks last found, then the men that they met. It starts as `REACH`. */
export const KEPT: i32 = (MIRROR + 2 * SPOTS + 63) & ~63;
/** By side and run of 64 spots: what the pawns last seen there attack, and twice, then those pawns. */
export const KEPT_PAWNS: i32 = KEPT + 2 * ROLES * SPOTS * SET;
export const KEPT_PAWNS_SIZE: i32 = 3 * SET;

// The line that the search is on. A ply has each side's sets, then each side's accumulator.
export const PLY_SETS: i32 = 2 * ROLES * SET;
export const PLY_SIZE: i32 = PLY_SETS + 2 * ROW;
export const LINE: i32 = KEPT_PAWNS + (SPOTS / 32) * KEPT_PAWNS_SIZE;

// What one evaluation works out.
/** By side and role: what those men attack. */
export const ATTACKS: i32 = LINE + PLIES * PLY_SIZE;
/** By side: what two men attack; what all but the king attack; where it has no man and no enemy attacks. */
export const TWICE: i32 = ATTACKS + PLY_SETS;
export const ARMY_ATTACKS: i32 = TWICE + 2 * SET;
export const SAFE: i32 = ARMY_ATTACKS + 2 * SET;
/** By side: where it can check safely, and the cells that only the enemy king defends against it. */
export const INROADS: i32 = SAFE + 2 * SET;
export const OCCUPIED: i32 = INROADS + 2 * SET;
export const SCRATCH: i32 = OCCUPIED + SET;
/** The lanes of the value, and of the policy: for the position, with a move's origin, and with its goal. */
export const SUMS: i32 = SCRATCH + 4 * SET;
export const POLICY_SUMS: i32 = SUMS + ROW;
/** By spot, a byte each: the trait of attacking the man there. */
export const TARGET_TRAITS: i32 = POLICY_SUMS + 4 * POLICY_ROW;
/** By side and number, as 32-bit numbers: `spot * 16 + role`, ended by 0. */
export const OFFICERS: i32 = TARGET_TRAITS + SPOTS;
/** The inputs that are on, as 32-bit numbers. */
export const ACTIVE: i32 = OFFICERS + 2 * (MOST_OFFICERS + 1) * 4;

/** The value's network, then the policy's: the output's row for the opening and for the ending, then a row for each input. */
export const OUTPUT_ROWS: i32 = (ACTIVE + 8192 + 63) & ~63;
export const INPUT_ROWS: i32 = OUTPUT_ROWS + 2 * ROW;

export function menOf(ply: i32, side: i32, role: i32): i32 {
  return ply + (side * ROLES + role) * SET;
}

export function attacksOf(side: i32, role: i32): i32 {
  return ATTACKS + (side * ROLES + role) * SET;
}

export function reachOf(role: i32, spot: i32): i32 {
  return REACH + (role * SPOTS + spot) * SET;
}

export function keptOf(role: i32, spot: i32): i32 {
  return KEPT + (role * SPOTS + spot) * 2 * SET;
}

function gap(from: i32, to: i32): i32 {
  return i32(load<u16>(2 * to, COORDINATES)) - i32(load<u16>(2 * from, COORDINATES)) + 0x777;
}

/** The line from `start` to the edge, in the direction that leads from `from` to `to`. */
export function rayOf(start: i32, from: i32, to: i32): i32 {
  return RAYS + (start * DIRECTION_SPAN + i32(load<u8>(gap(from, to), DIRECTIONS))) * SET;
}

/** How two spots lie to each other, alike under all 48 symmetries of the cube. */
export function shapeOf(from: i32, to: i32): i32 {
  return load<u8>(gap(from, to), SHAPES);
}

export function firstOfficer(side: i32): i32 {
  return OFFICERS + side * (MOST_OFFICERS + 1) * 4;
}
