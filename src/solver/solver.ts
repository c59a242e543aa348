import { TriagonalError } from '../notation/error.ts';
import { parseMove } from '../notation/parse-move.ts';
import { parsePosition } from '../notation/position.ts';
import { parseVariant } from '../notation/variant-id.ts';
import { writeUci } from '../notation/write-move.ts';
import { allowedMoves, type Goal, MATE } from './goal.ts';
import { MAX_MATE_MOVES } from './limits.ts';
import { PASS } from './problem/line.ts';
import { ProofTable } from './proof-table.ts';
import { Prover } from './prover.ts';
import { findRefutation, SAFE_FOR } from './refutation.ts';
import type { Task } from './task.ts';
import type { Defence, Mate, MateProblem, SolverProgress, Variations } from './types.ts';

const NO_MATE: Mate = { mateIn: null, keys: [] };

/** From 32 kB for a mate in 1 to 64 MB from a mate in 5 on. */
function tableFor(maxMoves: number): ProofTable {
  return new ProofTable(Math.min(21, 7 + 3 * maxMoves));
}

function* shortestMate(
  prover: Prover,
  maxMoves: number,
  onStep?: (step: Omit<SolverProgress, 'nodes'>) => void,
): Task<Mate> {
  const { position } = prover;
  if (prover.goal.isReachedByDefence(position)) return { mateIn: 0, keys: [] };
  const moves = allowedMoves(position, prover.goal);
  for (let mateIn = 1; mateIn <= maxMoves; mateIn++) {
    const keys: string[] = [];
    for (const [tried, move] of moves.entries()) {
      onStep?.({ mateIn, tried, total: moves.length, keys });
      if (yield* prover.isKey(move, mateIn)) keys.push(writeUci(position.variant, move));
    }
    if (keys.length > 0) return { mateIn, keys: keys.sort() };
  }
  return NO_MATE;
}

type StepListener = (step: { length: number; tried: number; total: number }) => void;

function movesLeftAfter(line: readonly string[], length: number): number {
  if (line.length % 2 === 1) return length - (line.length + 1) / 2;
  throw new TriagonalError('invalid-argument', 'A line ends with a move of the mating side');
}

function byResistance(a: Defence, b: Defence): number {
  const length = ({ mateIn }: Defence): number => mateIn ?? MAX_MATE_MOVES;
  return length(b) - length(a) || (a.move < b.move ? -1 : 1);
}

/**
 * Answers questions about one problem, as tasks that share what has been proved. A `line` holds
 * the moves since the problem's position, and `length` is the move by which it must end in mate.
 */
export class Solver {
  private readonly table: ProofTable;
  private solving: { prover: Prover; step: Omit<SolverProgress, 'nodes'> } | undefined;

  constructor(
    private readonly problem: MateProblem,
    private readonly goal: Goal = MATE,
  ) {
    const { maxMoves } = problem;
    if (!Number.isInteger(maxMoves) || maxMoves < 1 || maxMoves > MAX_MATE_MOVES) {
      throw new TriagonalError(
        'invalid-argument',
        `The length of a mate is a whole number of moves from 1 to ${MAX_MATE_MOVES}`,
      );
    }
    this.table = tableFor(maxMoves);
  }

  /** How far `solve` has come. */
  get progress(): SolverProgress | undefined {
    if (!this.solving) return undefined;
    const { prover, step } = this.solving;
    return { ...step, keys: [...step.keys], nodes: prover.nodes };
  }

  *solve(): Task<Mate> {
    const prover = this.proverAfter([]);
    return yield* shortestMate(prover, this.problem.maxMoves, (step) => {
      this.solving = { prover, step };
    });
  }

  *expand(line: readonly string[], length: number): Task<Variations> {
    const prover = this.proverAfter(line);
    const { position } = prover;
    const movesLeft = movesLeftAfter(line, length);
    const defences: Defence[] = [];
    for (const move of allowedMoves(position, this.goal)) {
      position.make(move);
      const mate = yield* shortestMate(prover, movesLeft);
      position.unmake();
      defences.push({ move: writeUci(position.variant, move), ...mate });
    }
    defences.sort(byResistance);
    if (position.inCheck() || defences.length === 0) return { defences, threat: NO_MATE };
    position.pass();
    return { defences, threat: yield* shortestMate(prover, movesLeft) };
  }

  /** One convincing reply after which there is no mate by move `length`, if there is any. */
  *refute(line: readonly string[], length: number): Task<string | undefined> {
    const prover = this.proverAfter(line);
    const reply = yield* findRefutation(prover, movesLeftAfter(line, length));
    return reply === undefined ? undefined : writeUci(prover.position.variant, reply);
  }

  /** Every first move that reaches the goal in time, the quickest first. */
  *findKeys(onKey: (move: string, length: number) => void, onStep: StepListener): Task<void> {
    const prover = this.proverAfter([]);
    const { position } = prover;
    const open = new Set(allowedMoves(position, this.goal));
    for (let length = 1; length <= this.problem.maxMoves; length++) {
      const total = open.size;
      for (const [tried, move] of [...open].entries()) {
        onStep({ length, tried, total });
        if (!(yield* prover.isKey(move, length))) continue;
        open.delete(move);
        onKey(writeUci(position.variant, move), length);
      }
    }
  }

  /** The replies after which the goal is out of reach by move `length`: the first `most` of them. */
  *refutations(line: readonly string[], length: number, most: number): Task<string[]> {
    const prover = this.proverAfter(line);
    const { position } = prover;
    const movesLeft = movesLeftAfter(line, length);
    const found: string[] = [];
    for (const move of allowedMoves(position, this.goal)) {
      position.make(move);
      const isMet =
        this.goal.isReachedByDefence(position) ||
        (movesLeft > 0 && (yield* prover.forcesMate(movesLeft)));
      position.unmake();
      if (!isMet && found.push(writeUci(position.variant, move)) === most) break;
    }
    return found;
  }

  private proverAfter(line: readonly string[]): Prover {
    const { variant, fen, maxMoves } = this.problem;
    const position = parsePosition(parseVariant(variant), fen);
    for (const move of line) {
      if (move === PASS) position.pass();
      else position.make(parseMove(position, move));
    }
    return new Prover(position, this.table, Math.max(maxMoves, SAFE_FOR), this.goal);
  }
}
