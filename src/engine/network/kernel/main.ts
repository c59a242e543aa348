export { countInputs, INPUTS, MOST_RUN, PLACED_INPUTS } from './inputs';
export { HIDDEN_ONE, OUTPUT_ONE } from './layers';
export { advance, clearLine, lift, placedInput, put, repeat } from './line';
export {
  ACTIVE,
  BLOCKERS,
  COORDINATES,
  DIRECTIONS,
  KEPT,
  LANES,
  MIRROR,
  MOST_ROUTES,
  OUTPUT_ROWS,
  POLICY_LANES,
  RAYS,
  REACH,
  ROUTE_FACTS,
  ROUTE_FACTS_SIZE,
  ROUTES,
  RUN_UPS,
  SHAPES,
  SPOTS,
} from './memory';
export { leave, POLICY_INPUTS, reach, surveyMoves } from './policy';
export { evaluate, listInputs } from './value';
