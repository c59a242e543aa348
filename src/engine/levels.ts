import type { SearchLimits } from './types.ts';

export interface Level {
  /** Depths and nodes rather than time, so that a level plays the same on any machine. */
  readonly limits: Pick<SearchLimits, 'depth' | 'nodes'>;
  /** The scale, in the evaluation's units, of the random liking that each move is given. */
  readonly whim: number;
  /** The share of turns on which it does not see what could be captured in reply. */
  readonly carelessness: number;
}

/** Far above what these depths take, except among dozens of queens. */
const SHALLOW_NODES = 50_000;

export const LEVELS: readonly Level[] = [
  { limits: { depth: 1, nodes: SHALLOW_NODES }, whim: 110, carelessness: 0.6 },
  { limits: { depth: 1, nodes: SHALLOW_NODES }, whim: 80, carelessness: 0.2 },
  { limits: { depth: 2, nodes: SHALLOW_NODES }, whim: 60, carelessness: 0 },
  { limits: { nodes: 1200 }, whim: 40, carelessness: 0 },
  { limits: { nodes: 4000 }, whim: 24, carelessness: 0 },
  { limits: { nodes: 12_000 }, whim: 14, carelessness: 0 },
  { limits: { nodes: 40_000 }, whim: 8, carelessness: 0 },
  { limits: {}, whim: 3, carelessness: 0 },
];

export const TOP_LEVEL = LEVELS.length;
/** How long the top level thinks when it is given no limit. */
export const TOP_LEVEL_MOVE_TIME_MS = 2000;

/** The first moves are varied more, or every game would start alike. */
const OPENING_MOVES = 4;
const OPENING_WHIM = 10;

/**
 * A source of likings for the moves of one turn. They are Gumbel-distributed, so taking the best
 * sum picks each move with a chance that falls exponentially with how much worse it is.
 */
export function likings(level: Level, moveNumber: number, random: () => number): () => number {
  const whim = moveNumber <= OPENING_MOVES ? Math.max(level.whim, OPENING_WHIM) : level.whim;
  const bounded = (): number => Math.min(0.9999, Math.max(0.0001, random()));
  return () => Math.round(-whim * Math.log(-Math.log(bounded()))) | 0;
}

function least(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : Math.min(a, b);
}

/** The tighter of the level's limits and the caller's. */
export function limitsAtLevel(level: Level, given: SearchLimits): SearchLimits {
  const limits = {
    ...given,
    depth: least(given.depth, level.limits.depth),
    nodes: least(given.nodes, level.limits.nodes),
  };
  const isLimited =
    limits.depth ?? limits.nodes ?? limits.moveTimeMs ?? limits.clock ?? limits.mate;
  return isLimited === undefined ? { moveTimeMs: TOP_LEVEL_MOVE_TIME_MS } : limits;
}
