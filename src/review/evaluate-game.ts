import type {
  Line,
  Score,
  SearchControls,
  SearchLimits,
  SearchRequest,
  SearchResult,
} from '../engine/types.ts';
import { Game } from '../game/game.ts';

export type Search = (request: SearchRequest, controls: SearchControls) => Promise<SearchResult>;

/** The engine's best line in a position. */
export interface Evaluation extends Line {
  /** Where the game went another way: that move, searched from here to the same depth. */
  readonly played?: { readonly move: string; readonly score: Score };
}

/** For each position of a main line, by ply. Undefined where not yet known. */
export type Evaluations = readonly (Evaluation | undefined)[];

/** Counted in nodes, so that a slow device gives the same review, only later. */
export const REVIEW_NODES = { quick: 15_000, standard: 80_000, deep: 600_000 } as const;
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
function finalValue({ rules, startFen }: Game, moves: readonly string[]): Line | undefined {
  const replay = new Game(rules, { fen: startFen });
  for (const move of moves) replay.play(move);
  const outcome = replay.outcome();
  return outcome && (outcome.winner ? MATED : DRAWN);
}

async function evaluatePosition(
  search: Search,
  request: SearchRequest,
  move: string | undefined,
  signal: AbortSignal | undefined,
): Promise<Evaluation> {
  const { depth, lines } = await search(request, { signal });
  const [best] = lines;
  if (move === undefined || move === best.moves[0] || signal?.aborted) return best;
  const alone = { ...request, depth: Math.max(1, depth), searchMoves: [move] };
  const [{ score }] = (await search(alone, { signal })).lines;
  return { ...best, played: { move, score } };
}

/** A known evaluation no longer serves if the main line has since taken another move from there. */
function covers(evaluation: Evaluation | undefined, move: string | undefined): boolean {
  if (!evaluation) return false;
  return move === undefined || move === evaluation.moves[0] || move === evaluation.played?.move;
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
  const { rules: variant, startFen: fen } = game;
  const moves = game.mainline().map(({ move }) => move.uci);
  const evaluations = Array.from({ length: moves.length + 1 }, (_, ply) => known[ply]);
  evaluations[moves.length] ??= finalValue(game, moves);
  onProgress?.([...evaluations]);

  for (let ply = moves.length; ply >= 0 && !signal?.aborted; ply--) {
    if (covers(evaluations[ply], moves[ply])) continue;
    const request = { ...limits, variant, fen, moves: moves.slice(0, ply) };
    const evaluation = await evaluatePosition(search, request, moves[ply], signal);
    // A search that was cut short would pass for a full one when the review resumes.
    if (signal?.aborted) break;
    evaluations[ply] = evaluation;
    onProgress?.([...evaluations]);
  }
  return evaluations;
}
