// What `triagonal/engine` exports on every platform, beside that platform's `Engine`.
export { formatScore, winningChance } from './score.ts';
export * from './solver/solve-mate.ts';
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
} from './types.ts';
