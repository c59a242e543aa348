import type { MoveInput } from '../game/move.ts';
import type { Snapshot } from '../game/snapshot.ts';
import type { Step } from '../review/steps.ts';

type Later<Value> = Value | Promise<Value>;

/** What a judge is asked about. */
export interface Question {
  /** The moves so far, replies included. */
  readonly line: readonly Step[];
  /** Where they have led. */
  readonly position: Snapshot;
  /** Aborted once the answer is no longer wanted. */
  readonly signal?: AbortSignal;
}

/** A question about the move that ends the line. */
export type Trial = Question & Step;

export interface Verdict<Why> {
  /** After `right` the exercise goes on. */
  readonly result: 'right' | 'wrong' | 'solved';
  /** Played next, one by one: the defence, the refutation, or what a solution wins. */
  readonly replies?: readonly MoveInput[];
  /** For the screen to put into words. */
  readonly why?: Why;
}

/** How much a hint gives away. */
export type HintStage = 'piece' | 'level' | 'move';

/** All that one kind of exercise knows and another does not. */
export interface Judge<Why = never> {
  verdict(trial: Trial): Later<Verdict<Why>>;
  /** The replies and the reason for a wrong move, where they take long to find. */
  refute?(trial: Trial): Promise<Omit<Verdict<Why>, 'result'>>;
  /** A right move. Without `solution`, the solution is found by following these. */
  hint?(question: Question): Later<MoveInput | undefined>;
  /** By default the piece, then the level that it goes to, then the move. */
  readonly hintStages?: readonly HintStage[];
  /** A whole solution from the first position, or an empty one if there is none. */
  solution?(signal: AbortSignal): Later<readonly MoveInput[]>;
  /** Whether whoever made the last move of the line moves again, as in a series. */
  keepsTurn?(line: readonly Step[]): boolean;
}

/** The moves in coordinate form. */
export function movesOf(line: readonly Step[]): string[] {
  return line.map(({ move }) => move.uci);
}

export function isMate(position: Snapshot): boolean {
  return position.checkers().length > 0 && position.legalMoves().length === 0;
}

/**
 * Wants the moves of a stored line, which holds the replies too. Any mate may stand for a move.
 * The `payoff` is played once the line is solved.
 */
export function lineJudge(moves: readonly string[], payoff: readonly string[] = []): Judge {
  return {
    verdict({ line: { length }, before, move, after }) {
      const isWanted = before.parseMove(moves[length - 1]).uci === move.uci;
      if (!isWanted) return { result: isMate(after) ? 'solved' : 'wrong' };
      return length + 1 < moves.length
        ? { result: 'right', replies: [moves[length]] }
        : { result: 'solved', replies: [...moves.slice(length), ...payoff] };
    },
    hint: ({ line }) => moves[line.length],
  };
}
