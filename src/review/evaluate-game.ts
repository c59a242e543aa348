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
export const REVIEW_NODES = { quick: 6000, standard: 24_000, deep: 600_000 } as const;
/** For one move that a player is waiting to hear about. */
export const CHECK_NODES = 15_000;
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

/** The main line as it is when this is called, and a way to search any stretch of it. */
function prepare(game: Game, { limits, known = [], signal, onProgress }: EvaluateOptions) {
  const { rules: variant, startFen: fen } = game;
  const moves = game.mainline().map(({ move }) => move.uci);
  const evaluations = Array.from({ length: moves.length + 1 }, (_, ply) => known[ply]);
  evaluations[moves.length] ??= finalValue(game, moves);
  onProgress?.([...evaluations]);

  /** Backwards, so that the hash table knows how a move turned out before it is judged. */
  const searchStretch = async (search: Search, start: number, end: number): Promise<void> => {
    for (let ply = end - 1; ply >= start && !signal?.aborted; ply--) {
      if (covers(evaluations[ply], moves[ply])) continue;
      const request = { ...limits, variant, fen, moves: moves.slice(0, ply) };
      const evaluation = await evaluatePosition(search, request, moves[ply], signal);
      // A search that was cut short would pass for a full one when the review resumes.
      if (signal?.aborted) return;
      evaluations[ply] = evaluation;
      onProgress?.([...evaluations]);
    }
  };
  return { evaluations, searchStretch };
}

/** Searches every position of the main line. Once aborted, it resolves with what it has. */
export async function evaluateGame(
  game: Game,
  search: Search,
  options: EvaluateOptions,
): Promise<Evaluations> {
  const { evaluations, searchStretch } = prepare(game, options);
  await searchStretch(search, 0, evaluations.length);
  return evaluations;
}

export interface Reviewer {
  readonly search: Search;
  newGame(): Promise<void>;
}

/** As many engines as can share a review. */
export const REVIEW_PARTS = 4;
/** A shorter part would lose more hindsight than it saves time. */
const LEAST_PART_PLIES = 12;

/**
 * As `evaluateGame`, on several engines at once. The game is cut into the same parts however many
 * there are, and each part starts afresh, so that every device gives the same review.
 */
export async function evaluateInParts(
  game: Game,
  engines: readonly Reviewer[],
  options: EvaluateOptions,
): Promise<Evaluations> {
  const { evaluations, searchStretch } = prepare(game, options);
  const count = Math.min(REVIEW_PARTS, Math.ceil(evaluations.length / LEAST_PART_PLIES));
  const startOf = (part: number): number => Math.floor((part * evaluations.length) / count);
  const waiting = Array.from({ length: count }, (_, part) => part);
  const work = async (engine: Reviewer): Promise<void> => {
    for (
      let part = waiting.pop();
      part !== undefined && !options.signal?.aborted;
      part = waiting.pop()
    ) {
      await engine.newGame();
      await searchStretch(engine.search.bind(engine), startOf(part), startOf(part + 1));
    }
  };
  await Promise.all(engines.map(work));
  return evaluations;
}
