import {
  isMate,
  type Judge,
  type Question,
  type Trial,
  type Verdict,
} from '../../../exercise/judge.ts';
import type { Move } from '../../../game/move.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import type { Explanation } from '../../../review/cause.ts';
import { worth } from '../../../review/material.ts';
import { playLine } from '../../../review/steps.ts';
import type { Role } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { arrange } from '../../shared/teaching/arrangement.ts';
import type { Goal, Step } from '../../shared/teaching/courses/course.ts';
import {
  bestPosts,
  canCapture,
  firstMoveTowards,
  flightToMiddle,
  isCheck,
  isDoomed,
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
  | 'notQueen'
  | 'otherMove';

/** What was wrong with a move, and where a step has a line, what the engine makes of it. */
export interface Fault {
  readonly mistake: Mistake;
  readonly explanation?: Explanation;
}

type Standing = 'solved' | 'unfinished' | Mistake;

/** The position that a step begins with, and the move that led there. */
export function settingOf(variant: VariantId, step: Step): { start: Snapshot; lastMove?: Move } {
  if ('pieces' in step) return { start: arrange(variant, step) };
  const first = Snapshot.fromFen(variant);
  const last = playLine(first, step.opening.match(/\S+/g) ?? []).at(-1);
  return { start: last?.after ?? first, lastMove: last?.move };
}

/** The stars that White has not visited. */
export function starsLeft(goal: Goal, line: Question['line']): string[] {
  const stars = (goal.kind === 'collect' && goal.stars) || [];
  return stars.filter(
    (star) => !line.some(({ move }) => move.side === 'white' && move.to === star),
  );
}

/** The only piece that the learner may move, in a step where Black waits. */
function soloist(goal: Goal): Role | undefined {
  if (goal.kind === 'collect') return goal.role;
  return goal.kind === 'promote' ? 'pawn' : undefined;
}

function mayMove(goal: Goal, { piece, from }: Move): boolean {
  return goal.kind === 'post' ? from === goal.from : piece === (soloist(goal) ?? piece);
}

function cellsToCollect(goal: Goal, { position, line }: Question): string[] {
  const prey = [...position.pieces].filter(
    ([, { side, role }]) => side === 'black' && role !== 'king',
  );
  return [...starsLeft(goal, line), ...prey.map(([cell]) => cell)];
}

function wayOfEscape({ piece, captured }: Move): 'fleeing' | 'blocking' | 'capturing' {
  if (captured) return 'capturing';
  return piece === 'king' ? 'fleeing' : 'blocking';
}

function judgeCollecting(goal: Goal, trial: Trial): Standing {
  const { move, after } = trial;
  const left = cellsToCollect(goal, trial);
  if (left.length === 0) return 'solved';
  // Only a pawn cannot turn back. One that gives check is judged again after its next move.
  if (move.piece !== 'pawn' || isCheck(after)) return 'unfinished';
  const inReach = (cell: string): boolean =>
    firstMoveTowards(after, move.to, (reached) => reached === cell) !== undefined;
  return left.every(inReach) ? 'unfinished' : 'stranded';
}

function judgeMating(after: Snapshot, isLast: boolean): Standing {
  if (isMate(after)) return 'solved';
  if (after.legalMoves().length === 0) return 'stalemate';
  if (canCapture(after)) return 'queenLost';
  if (isLast) return 'notMate';
  return isDoomed(after) ? 'unfinished' : 'notForced';
}

/** Why a move is not the one that a step's line has. */
function judgeDeparture(before: Snapshot, move: Move, wanted: Move): Mistake {
  if (isMate(before.after(wanted))) return 'notMate';
  if (move.from === wanted.from && move.to === wanted.to) return 'notQueen';
  const [taken, offered] = [move, wanted].map(
    ({ captured }) => captured && worth(before, captured),
  );
  return taken && offered && taken < offered ? 'lesserPiece' : 'otherMove';
}

function standingAfter(goal: Goal, trial: Trial): Standing {
  const { before, move, after, line } = trial;
  const count = line.filter((step) => step.move.side === move.side).length;
  if (!mayMove(goal, move)) return 'wrongPiece';
  switch (goal.kind) {
    case 'collect':
      return judgeCollecting(goal, trial);
    case 'promote':
      if (move.promotion) return 'solved';
      return after.promotionAt(move.to, 'white') === 'never' ? 'stranded' : 'unfinished';
    case 'escape':
      return wayOfEscape(move) === goal.by ? 'solved' : 'otherEscape';
    case 'castle':
      return move.castling && move.to === goal.to ? 'solved' : 'notCastled';
    case 'mate':
      return judgeMating(after, count >= goal.moves);
    case 'chase':
      if (!isCheck(after)) return 'notCheck';
      if (canCapture(after)) return 'queenLost';
      return count >= goal.moves ? 'solved' : 'unfinished';
    case 'post':
      return bestPosts(before, goal.from).some(({ to }) => to === move.to)
        ? 'solved'
        : 'fewerCells';
    case 'play': {
      if (goal.also.includes(move.uci) || isMate(after)) return 'solved';
      const wanted = before.parseMove(goal.line[line.length - 1]);
      if (move.uci !== wanted.uci) return judgeDeparture(before, move, wanted);
      return line.length >= goal.line.length ? 'solved' : 'unfinished';
    }
  }
}

/** Unless the step has a line, the king makes for the middle of the cube, where it is hardest to catch. */
function verdictOn(goal: Goal, trial: Trial): Verdict<Fault> {
  const { move, after, line } = trial;
  const standing = standingAfter(goal, trial);
  if (standing === 'solved') return { result: 'solved' };
  if (standing !== 'unfinished') return { result: 'wrong', why: { mistake: standing } };
  if (after.turn === move.side) return { result: 'right' };
  const reply =
    goal.kind === 'play' ? goal.line[line.length] : flightToMiddle(after, starsLeft(goal, line));
  return reply
    ? { result: 'right', replies: [reply] }
    : { result: 'wrong', why: { mistake: 'stranded' } };
}

/** A move that brings the goal nearer from wherever the learner has got to. */
function hintFor(goal: Goal, question: Question): Move | undefined {
  const { position: before, line } = question;
  if (goal.kind === 'play') return before.parseMove(goal.line[line.length]);
  if (goal.kind === 'post') return bestPosts(before, goal.from)[0];
  const moves = before.legalMoves().filter((move) => mayMove(goal, move));
  if (goal.kind === 'collect' && moves.length > 0) {
    const left = cellsToCollect(goal, question);
    return firstMoveTowards(before, moves[0].from, (cell) => left.includes(cell));
  }
  return moves.find((move) => {
    const step = { before, move, after: before.after(move) };
    const standing = standingAfter(goal, { ...step, line: [...line, step], position: step.after });
    return standing === 'solved' || standing === 'unfinished';
  });
}

/** Any move that meets the goal counts, not only the solution. */
export function goalJudge(goal: Goal): Judge<Fault> {
  return {
    verdict: (trial) => verdictOn(goal, trial),
    hint: (question) => hintFor(goal, question),
    hintStages: ['move'],
    keepsTurn(line) {
      const { move, after } = line[line.length - 1];
      return soloist(goal) !== undefined && move.side === 'white' && !isCheck(after);
    },
  };
}
