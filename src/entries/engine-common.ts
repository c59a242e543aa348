// What `triagonal/engine` exports on every platform, beside that platform's `Engine`.
export { formatScore, winningChance } from '../engine/score.ts';
export { CHARACTERS, type Character, type CharacterId } from '../engine/strength/characters.ts';
export { MAX_RATING, MIN_RATING } from '../engine/strength/scale.ts';
export type {
  EngineOptions,
  GameSoFar,
  Line,
  Score,
  SearchClock,
  SearchControls,
  SearchLimits,
  SearchReport,
  SearchRequest,
  SearchResult,
  Strength,
} from '../engine/types.ts';
export type { Problem } from '../solver/problem/problem.ts';
export type * from '../solver/problem/solution.ts';
export { writeSolution } from '../solver/problem/write-solution.ts';
export * from '../solver/solve-mate.ts';
export { solveProblem } from '../solver/solve-problem.ts';
