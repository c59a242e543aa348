import type { Move } from '../../../game/move.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { worth } from '../../../review/material.ts';
import { playLine } from '../../../review/steps.ts';
import type { Role, Side } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { arrange } from '../../shared/teaching/arrangement.ts';
import type { Goal, Step } from './course.ts';
import {
  bestPosts,
  canCapture,
  firstMoveTowards,
  flightToMiddle,
  isCheck,
  isDoomed,
  isMate,
} from './tactics.ts';

export type Mistake =
  | 'wrongPiece'
  | 'stranded'
  | 'otherEscape'
  | 'notCastled'
  | 'notMate'
  | 'notForced'
  | 'stalemate'
  | 'notCheck'
  | 'queenLost'
  | 'fewerCells'
  | 'lesserPiece'
  | 'otherMove';

/** One try at a step. */
export interface Attempt {
  readonly goal: Goal;
  readonly snapshot: Snapshot;
  readonly side: Side;
  /** Under `replying`, the opponent is to move: see `reply`. */
  readonly status: 'playing' | 'replying' | 'solved' | 'failed';
  /** The stars not yet visited. */
  readonly stars: readonly string[];
  readonly movesPlayed: number;
  readonly lastMove?: Move;
  readonly mistake?: Mistake;
}

type Verdict = 'solved' | 'unfinished' | Mistake;

export function startAttempt(variant: VariantId, step: Step): Attempt {
  const { goal } = step;
  const stars = (goal.kind === 'collect' && goal.stars) || [];
  const opening =
    'opening' in step ? playLine(Snapshot.fromFen(variant), step.opening.match(/\S+/g) ?? []) : [];
  const last = opening.at(-1);
  const snapshot =
    'pieces' in step ? arrange(variant, step) : (last?.after ?? Snapshot.fromFen(variant));
  const lastMove = last?.move;
  return {
    goal,
    snapshot,
    side: snapshot.turn,
    status: 'playing',
    stars,
    movesPlayed: 0,
    lastMove,
  };
}

/** The only piece that the learner may move, in a step where Black waits. */
function soloist(goal: Goal): Role | undefined {
  if (goal.kind === 'collect') return goal.role;
  return goal.kind === 'promote' ? 'pawn' : undefined;
}

function mayMove(goal: Goal, { piece, from }: Move): boolean {
  return goal.kind === 'post' ? from === goal.from : piece === (soloist(goal) ?? piece);
}

function cellsToCollect({ snapshot, stars }: Attempt): string[] {
  const prey = [...snapshot.pieces].filter(
    ([, { side, role }]) => side === 'black' && role !== 'king',
  );
  return [...stars, ...prey.map(([cell]) => cell)];
}

function wayOfEscape({ piece, captured }: Move): 'fleeing' | 'blocking' | 'capturing' {
  if (captured) return 'capturing';
  return piece === 'king' ? 'fleeing' : 'blocking';
}

function judgeCollecting(after: Attempt, move: Move): Verdict {
  const left = cellsToCollect(after);
  if (left.length === 0) return 'solved';
  // Only a pawn cannot turn back. One that gives check is judged again after its next move.
  if (move.piece !== 'pawn' || isCheck(after.snapshot)) return 'unfinished';
  const onTurn = after.snapshot.with({ turn: 'white' });
  const inReach = (cell: string): boolean =>
    firstMoveTowards(onTurn, move.to, (reached) => reached === cell) !== undefined;
  return left.every(inReach) ? 'unfinished' : 'stranded';
}

function judgeMating({ snapshot, movesPlayed }: Attempt, allowed: number): Verdict {
  if (isMate(snapshot)) return 'solved';
  if (snapshot.legalMoves().length === 0) return 'stalemate';
  if (canCapture(snapshot)) return 'queenLost';
  if (movesPlayed >= allowed) return 'notMate';
  return isDoomed(snapshot) ? 'unfinished' : 'notForced';
}

/** Why a move is not the one that a step's line has. */
function judgeDeparture(before: Snapshot, move: Move, wanted: Move): Mistake {
  if (isMate(before.after(wanted))) return 'notMate';
  const [taken, offered] = [move, wanted].map(
    ({ captured }) => captured && worth(before, captured),
  );
  return taken && offered && taken < offered ? 'lesserPiece' : 'otherMove';
}

function judge(before: Snapshot, after: Attempt, move: Move): Verdict {
  const { goal, snapshot, movesPlayed } = after;
  switch (goal.kind) {
    case 'collect':
      return judgeCollecting(after, move);
    case 'promote':
      if (move.promotion) return 'solved';
      return snapshot.promotionAt(move.to, 'white') === 'never' ? 'stranded' : 'unfinished';
    case 'escape':
      return wayOfEscape(move) === goal.by ? 'solved' : 'otherEscape';
    case 'castle':
      return move.castling && move.to === goal.to ? 'solved' : 'notCastled';
    case 'mate':
      return judgeMating(after, goal.moves);
    case 'chase':
      if (!isCheck(snapshot)) return 'notCheck';
      if (canCapture(snapshot)) return 'queenLost';
      return movesPlayed >= goal.moves ? 'solved' : 'unfinished';
    case 'post':
      return bestPosts(before, goal.from).some(({ to }) => to === move.to)
        ? 'solved'
        : 'fewerCells';
    case 'play': {
      if (goal.also.includes(move.uci)) return 'solved';
      const wanted = before.parseMove(goal.line[2 * movesPlayed - 2]);
      if (move.uci !== wanted.uci) return judgeDeparture(before, move, wanted);
      return 2 * movesPlayed > goal.line.length ? 'solved' : 'unfinished';
    }
  }
}

/** Takes a legal move of the learner's. Any move that meets the goal counts, not only the solution. */
export function play(attempt: Attempt, move: Move): Attempt {
  const { goal, side } = attempt;
  const role = soloist(goal);
  if (!mayMove(goal, move)) return { ...attempt, mistake: 'wrongPiece' };
  const after: Attempt = {
    goal,
    side,
    snapshot: attempt.snapshot.after(move),
    status: 'replying',
    stars: attempt.stars.filter((star) => star !== move.to),
    movesPlayed: attempt.movesPlayed + 1,
    lastMove: move,
  };
  const verdict = judge(attempt.snapshot, after, move);
  if (verdict === 'solved') return { ...after, status: 'solved' };
  if (verdict !== 'unfinished') return { ...after, status: 'failed', mistake: verdict };
  if (!role || isCheck(after.snapshot)) return after;
  return { ...after, snapshot: after.snapshot.with({ turn: 'white' }), status: 'playing' };
}

/** Unless the step has a line, the king makes for the middle of the cube, where it is hardest to catch. */
export function reply(attempt: Attempt): Attempt {
  const { goal, snapshot, stars, movesPlayed } = attempt;
  const move =
    goal.kind === 'play'
      ? snapshot.parseMove(goal.line[2 * movesPlayed - 1])
      : flightToMiddle(snapshot, stars);
  if (!move) return { ...attempt, status: 'failed', mistake: 'stranded' };
  return { ...attempt, snapshot: snapshot.after(move), lastMove: move, status: 'playing' };
}

/** A move that brings the goal nearer from wherever the learner has got to. */
export function hint(attempt: Attempt): Move | undefined {
  const { goal, snapshot } = attempt;
  if (goal.kind === 'play') return snapshot.parseMove(goal.line[2 * attempt.movesPlayed]);
  const moves = snapshot.legalMoves().filter((move) => mayMove(goal, move));
  if (goal.kind === 'collect' && moves.length > 0) {
    const left = cellsToCollect(attempt);
    return firstMoveTowards(snapshot, moves[0].from, (cell) => left.includes(cell));
  }
  if (goal.kind === 'post') return bestPosts(snapshot, goal.from)[0];
  return moves.find((move) => play(attempt, move).status !== 'failed');
}
