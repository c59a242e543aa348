import { Game } from '../../game/game.ts';
import type { Line, SearchControls, SearchLimits, SearchRequest, SearchResult } from '../types.ts';

export type Search = (request: SearchRequest, controls: SearchControls) => Promise<SearchResult>;

/** The engine's best line in each position of a main line, by ply. Undefined where not yet known. */
export type Evaluations = readonly (Line | undefined)[];

/** Counted in nodes, so that a slow device gives the same review, only later. */
export const REVIEW_NODES = { quick: 25_000, standard: 150_000, deep: 1_000_000 } as const;
export type ReviewEffort = keyof typeof REVIEW_NODES;

export interface EvaluateOptions {
  /** For each position. */
  readonly limits: SearchLimits;
  /** What an earlier, cancelled run has found. */
  readonly known?: Evaluations;
  readonly signal?: AbortSignal;
  readonly onProgress?: (evaluations: Evaluations) => void;
}

const MATED: Line = { score: { mate: 0 }, moves: [] };
const DRAWN: Line = { score: { cp: 0 }, moves: [] };

export function countKnown(evaluations: Evaluations): number {
  return evaluations.filter(Boolean).length;
}

/** The value of the last position, if the board has ended the game. A resignation proves nothing. */
function finalValue({ variant, startFen }: Game, moves: readonly string[]): Line | undefined {
  const replay = new Game(variant, { fen: startFen });
  for (const move of moves) replay.play(move);
  const outcome = replay.outcome();
  return outcome && (outcome.winner ? MATED : DRAWN);
}

/**
 * Searches every position of the main line. It goes from the end backwards, so that the hash table
 * already knows how a move turned out when the position before it is judged. Once aborted, it
 * resolves with what it has.
 */
export async function evaluateGame(
  game: Game,
  search: Search,
  { limits, known = [], signal, onProgress }: EvaluateOptions,
): Promise<Evaluations> {
  const { variant, startFen: fen } = game;
  const moves = game.mainline().map(({ move }) => move.uci);
  const evaluations = Array.from({ length: moves.length + 1 }, (_, ply) => known[ply]);
  evaluations[moves.length] ??= finalValue(game, moves);
  onProgress?.([...evaluations]);

  for (let ply = moves.length; ply >= 0 && !signal?.aborted; ply--) {
    if (evaluations[ply]) continue;
    const request = { ...limits, variant, fen, moves: moves.slice(0, ply) };
    const { lines } = await search(request, { signal });
    // A search that was cut short would pass for a full one when the review resumes.
    if (signal?.aborted) break;
    evaluations[ply] = lines[0];
    onProgress?.([...evaluations]);
  }
  return evaluations;
}
