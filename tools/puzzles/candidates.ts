import type { Searcher } from '../../src/engine/searcher.ts';
import { writeCell } from '../../src/notation/cells.ts';
import { parseMove } from '../../src/notation/parse-move.ts';
import { writePosition } from '../../src/notation/position.ts';
import { givesCheck } from '../../src/rules/gives-check.ts';
import { fromOf, type MoveCode, toOf } from '../../src/rules/move.ts';
import { hasLegalMove, legalMoves } from '../../src/rules/movegen.ts';
import type { Position } from '../../src/rules/position.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { ProofTable } from '../../src/solver/proof-table.ts';
import { Prover } from '../../src/solver/prover.ts';
import { runToEnd } from '../../src/solver/task.ts';
import type { Puzzle } from '../../src/web/features/puzzles/puzzle.ts';
import { type CheckingMate, checkingMate } from './checking-mate.ts';
import { pick, playGame, seedFrom } from './games.ts';

/** What tells one sort of puzzle from another. */
export interface Kind extends CheckingMate {
  /** The key is no check. */
  readonly isQuiet?: boolean;
}

/** A position that looks like a mate of its kind, and has yet to be proved a puzzle. */
export type Candidate = Kind & Pick<Puzzle, 'fen' | 'lastMove'>;

/** Saves work on the kinds of which there are enough. */
export interface Demand {
  readonly wantsQuietKeys: boolean;
  wants(kind: Kind): boolean;
}

const LONGEST_MATE = 3;
const SIDE_LINES_PER_POSITION = 24;
const REPLY_LEVEL = 2;

function candidate(position: Position, last: MoveCode, kind: Kind): Candidate {
  const { variant } = position;
  const lastMove = { from: writeCell(variant, fromOf(last)), to: writeCell(variant, toOf(last)) };
  return { ...kind, fen: writePosition(position), lastMove };
}

function threatOf(position: Position, move: MoveCode, moves: number): CheckingMate | undefined {
  if (givesCheck(position, move)) return undefined;
  position.make(move);
  position.pass();
  const threat = checkingMate(position, moves);
  position.unpass();
  position.unmake();
  return threat;
}

/** The position after a threat and the engine's reply, if the reply has not parried it. */
function overlooked(
  searcher: Searcher,
  position: Position,
  threatening: MoveCode,
  seed: number,
): Candidate | undefined {
  let found: Candidate | undefined;
  position.make(threatening);
  if (hasLegalMove(position)) {
    const request = { variant: position.variant.id, fen: writePosition(position), seed };
    const { bestMove } = searcher.search({ ...request, level: REPLY_LEVEL });
    const reply = parseMove(position, bestMove as string);
    position.make(reply);
    const mate = checkingMate(position, LONGEST_MATE);
    found = mate && candidate(position, reply, mate);
    position.unmake();
  }
  position.unmake();
  return found;
}

/** A mate that starts with a threat that cannot be parried. */
function quietMate(prover: Prover, demand: Demand): Kind | undefined {
  const { position } = prover;
  for (const move of legalMoves(position)) {
    const threat = threatOf(position, move, LONGEST_MATE - 1);
    if (!threat) continue;
    for (let length = threat.length + 1; length <= LONGEST_MATE; length++) {
      const kind = { ...threat, length, isQuiet: true };
      if (demand.wants(kind) && runToEnd(prover.isKey(move, length))) return kind;
    }
  }
  return undefined;
}

/**
 * Plays one game and yields its likely puzzles. The game itself has too few, nearly all by the
 * queen, so each position also starts side lines: a random threat, and the engine's reply.
 */
export function* candidatesOfGame(
  searcher: Searcher,
  variant: Variant,
  random: () => number,
  demand: Demand,
): Generator<Candidate> {
  let prover: Prover | undefined;
  for (const [position, lastMove] of playGame(searcher, variant, random)) {
    prover ??= new Prover(position, new ProofTable(12), LONGEST_MATE);
    const mate =
      checkingMate(position, LONGEST_MATE) ?? (demand.wantsQuietKeys && quietMate(prover, demand));
    if (mate) {
      if (demand.wants(mate)) yield candidate(position, lastMove, mate);
      continue;
    }
    const moves = legalMoves(position);
    for (let tries = 0; tries < SIDE_LINES_PER_POSITION; tries++) {
      const move = pick(moves, random);
      const threat = threatOf(position, move, LONGEST_MATE);
      if (!threat || !demand.wants(threat)) continue;
      const found = overlooked(searcher, position, move, seedFrom(random));
      if (found && demand.wants(found)) yield found;
    }
  }
}
