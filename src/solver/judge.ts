import { parseMove } from '../notation/parse-move.ts';
import { writeUci } from '../notation/write-move.ts';
import type { MoveCode } from '../rules/move.ts';
import { hasLegalMove, legalMoves } from '../rules/movegen.ts';
import type { Position } from '../rules/position.ts';
import { parries, solverFor } from './forced-play.ts';
import { allowedMoves, GOALS } from './goal.ts';
import { LineFinder } from './helped-play.ts';
import { playLine } from './problem/line.ts';
import type { Problem } from './problem/problem.ts';
import { parseStipulation, pliesOf } from './problem/stipulation.ts';
import type { Solver } from './solver.ts';
import { runInSlices, type Task } from './task.ts';
import type { Defence, SolverControls, Variations } from './types.ts';

export interface Judgement {
  readonly verdict: 'right' | 'solved' | 'wrong';
  /** The defence to a right move, the refutation of a wrong one, or the mate that ends a selfmate. */
  readonly reply?: string;
}

type Controls = Pick<SolverControls, 'signal'>;

/** Of the defences that hold out longest, one that stops the threat and leaves fewest answers. */
function bestDefence({ defences, threat }: Variations): Defence {
  const longest = defences.filter(({ mateIn }) => mateIn === defences[0].mateIn);
  const parrying = longest.filter((defence) => parries(defence, threat));
  return (parrying.length > 0 ? parrying : longest).reduce((best, defence) =>
    defence.keys.length < best.keys.length ? defence : best,
  );
}

function lastMoveOf(part: Problem, line: readonly string[]): { before: Position; move: MoveCode } {
  const before = playLine(part, line.slice(0, -1)).position;
  return { before, move: parseMove(before, line[line.length - 1]) };
}

function* judgeForced(part: Problem, line: readonly string[]): Task<Judgement> {
  const { goal, moves } = parseStipulation(part.stipulation);
  const last = lastMoveOf(part, line);
  if (!allowedMoves(last.before, GOALS[goal]).includes(last.move)) return { verdict: 'wrong' };
  const { position } = playLine(part, line);
  if (!hasLegalMove(position))
    return { verdict: GOALS[goal].isReachedWithoutDefence(position) ? 'solved' : 'wrong' };
  const solver = solverFor(part);
  const [refutation] = yield* solver.refutations(line, moves, 1);
  if (refutation) {
    const convincing = goal === 'mate' ? yield* solver.refute(line, moves) : undefined;
    return { verdict: 'wrong', reply: convincing ?? refutation };
  }
  const { move, mateIn } = bestDefence(yield* solver.expand(line, moves));
  return { verdict: mateIn === 0 ? 'solved' : 'right', reply: move };
}

/** The rest of a helped or series solution, of the full length if there is one. */
function* helpedRest(part: Problem, line: readonly string[]): Task<string[] | undefined> {
  const stipulation = parseStipulation(part.stipulation);
  const finder = new LineFinder(part, line);
  const beginner = playLine(part, []).position.turn;
  // A check has ended the series, so only the mate can follow.
  const hasEnded = stipulation.play === 'series' && finder.position.turn !== beginner;
  const rests: string[][] = [];
  const longest = hasEnded ? line.length : stipulation.moves;
  for (let moves = longest; moves > 0 && rests.length === 0; moves--) {
    const plies = pliesOf(stipulation, moves) - line.length;
    const isPlayable =
      stipulation.play !== 'series' || stipulation.beginnerEnds || moves === longest;
    if (plies > 0 && isPlayable) yield* finder.collect(plies, rests, 1);
  }
  return rests[0];
}

function* judgeHelped(part: Problem, line: readonly string[]): Task<Judgement> {
  const stipulation = parseStipulation(part.stipulation);
  const { before: position, move } = lastMoveOf(part, line);
  const isBeginners = position.turn === playLine(part, []).position.turn;
  const canEnd =
    isBeginners === stipulation.beginnerEnds &&
    line.length <= pliesOf(stipulation, stipulation.moves);
  if (canEnd && GOALS[stipulation.goal].isReachedBy(position, move)) {
    position.make(move);
    const [mate] = legalMoves(position);
    return mate
      ? { verdict: 'solved', reply: writeUci(position.variant, mate) }
      : { verdict: 'solved' };
  }
  if (stipulation.play === 'series' && !isBeginners) return { verdict: 'wrong' };
  return { verdict: (yield* helpedRest(part, line)) ? 'right' : 'wrong' };
}

function isForced({ stipulation }: Problem): boolean {
  return parseStipulation(stipulation).play === 'forced';
}

/**
 * Judges the last move of a line, which someone who is solving one part of a problem has just made.
 * Every solution counts, the cooks too. In helped play, that person moves for both sides.
 */
export function judgeLine(
  part: Problem,
  line: readonly string[],
  { signal }: Controls = {},
): Promise<Judgement> {
  return runInSlices((isForced(part) ? judgeForced : judgeHelped)(part, line), signal);
}

function* forcedLine(solver: Solver, length: number): Task<string[] | undefined> {
  const line: string[] = [];
  for (let [move] = (yield* solver.solve()).keys; move; ) {
    line.push(move);
    const variations = yield* solver.expand(line, length);
    if (variations.defences.length === 0) break;
    const defence = bestDefence(variations);
    line.push(defence.move);
    [move] = defence.keys;
  }
  return line.length > 0 ? line : undefined;
}

/** One solution from the first move to the last, if there is any. */
export function solutionLine(
  part: Problem,
  { signal }: Controls = {},
): Promise<string[] | undefined> {
  const { moves } = parseStipulation(part.stipulation);
  return runInSlices(
    isForced(part) ? forcedLine(solverFor(part), moves) : helpedRest(part, []),
    signal,
  );
}
