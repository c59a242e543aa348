import {
  CHAINED_PAWNS,
  GRADES,
  gradeOf,
  HANGING_PAWNS,
  HEAD_COUNT,
  PAWN_RUN,
  RUN_STATES,
  RUN_TO_KING,
  SHAPE_COUNT,
  turnOn,
} from './inputs';
import {
  attacksOf,
  MEN,
  MOST_ROUTES,
  menOf,
  OCCUPIED,
  PAWN,
  ROUTE_FACTS,
  ROUTE_FACTS_SIZE,
  ROUTES,
  RUN_UPS,
  SCRATCH,
  SET,
  SPOTS,
  shapeOf,
} from './memory';
import { countCommon, has, intersect, lowest, meet, subtract, unite } from './sets';

// How free a pawn's way to promotion is.
const BARRED: i32 = 0;
const NEXT_STEP_GUARDED: i32 = 1;
const LATER_STEP_GUARDED: i32 = 2;
const FREE: i32 = 3;

const BARS: i32 = SCRATCH;
const HANGING: i32 = SCRATCH + SET;

function describeRun(side: i32, spot: i32, enemyKing: i32): void {
  const guarded = attacksOf(side ^ 1, MEN);
  const facts = ROUTE_FACTS + (side * SPOTS + spot) * ROUTE_FACTS_SIZE;
  const routeCount = i32(load<u16>(facts));
  const laterSteps = i32(load<u16>(facts, 2)) - 1;
  let best = BARRED;
  let goal = 0;
  for (let index = 0; index < routeCount; index++) {
    const route = ROUTES + ((side * SPOTS + spot) * MOST_ROUTES + index) * SET;
    if (meet(route, BARS)) continue;
    const firstStep = i32(load<u16>(facts + 2 * index, 4 + 2 * MOST_ROUTES));
    const onward = meet(route, guarded) ? LATER_STEP_GUARDED : FREE;
    const state = has(guarded, firstStep) ? NEXT_STEP_GUARDED : onward;
    if (state > best) goal = load<u16>(facts + 2 * index, 4);
    best = max(best, state);
  }
  turnOn(PAWN_RUN + (laterSteps * RUN_STATES + best) * 2 + has(HANGING, spot));
  if (best !== BARRED) turnOn(RUN_TO_KING + laterSteps * SHAPE_COUNT + shapeOf(goal, enemyKing));
}

export function describePawns(ply: i32, side: i32, enemyKing: i32): void {
  const pawns = menOf(ply, side, PAWN);
  turnOn(HEAD_COUNT + PAWN * GRADES + gradeOf(countCommon(pawns, pawns)));
  turnOn(CHAINED_PAWNS + gradeOf(countCommon(pawns, attacksOf(side, PAWN))));
  intersect(HANGING, pawns, attacksOf(side ^ 1, MEN));
  subtract(HANGING, HANGING, attacksOf(side, MEN));
  turnOn(HANGING_PAWNS + min(countCommon(HANGING, HANGING), 7));

  unite(BARS, OCCUPIED, attacksOf(side ^ 1, PAWN));
  for (let at = 0; at < SET; at += 8) {
    const runners = load<u64>(pawns + at) & load<u64>(side * SET + at, RUN_UPS);
    for (let bits = runners; bits !== 0; bits &= bits - 1)
      describeRun(side, lowest(at, bits), enemyKing);
  }
}
