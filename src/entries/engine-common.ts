// What `triagonal/engine` exports on every platform, beside that platform's `Engine`.
export { formatScore, winningChance } from '../engine/score.ts';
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
} from '../engine/types.ts';
export * from '../solver/solve-mate.ts';
