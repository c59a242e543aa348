import { roleValues, weightsOf } from '../../src/engine/eval/weights.ts';
import { winningChance } from '../../src/engine/score.ts';
import { materialGain } from '../../src/engine/search/exchange.ts';
import type { Line } from '../../src/engine/types.ts';
import type { Goal } from '../../src/exercise/puzzles/puzzle.ts';
import { describeMove, type Move } from '../../src/game/move.ts';
import { parseMove } from '../../src/notation/parse-move.ts';
import { parsePosition, writePosition } from '../../src/notation/position.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import type { Position } from '../../src/rules/position.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import { VARIANTS } from '../../src/variants/built-in.ts';
import { bestLines, CLEAR_LEAD, type Comparison, FIRST_SEARCH } from './clear-best.ts';

/** In the evaluation's units: more than a pawn, and no more than the least officer. */
export const WORTH_WINNING = 190;
/** The least winning chance with which an attack has succeeded, and a defence has held. */
const WINNING = 0.6;
const HOLDING = 0.33;
const LONGEST_LINE = 5;
/** With fewer ways out of a check, guessing would do. */
const LEAST_EVASIONS = 4;

export interface Purpose {
  readonly goal: Goal;
  readonly key: Move;
  /** The moves of the best line up to the one that reaches the goal. */
  readonly moves: readonly Move[];
  /** What the opponent would play if the solver passed. */
  readonly threat?: string;
}

interface Step {
  readonly move: Move;
  /** The material that the line's first mover has won so far. */
  readonly balance: number;
}

function follow(position: Position, line: readonly string[]): Step[] {
  const values = roleValues(weightsOf(position.variant));
  let balance = 0;
  const steps = line.map((uci, ply) => {
    const code = parseMove(position, uci);
    balance += (ply % 2 === 0 ? 1 : -1) * materialGain(position, code, values);
    const move = describeMove(position, code);
    position.make(code);
    return { move, balance };
  });
  for (const _ of steps) position.unmake();
  return steps;
}

/** The moves up to the one that wins material and keeps it; none if the line wins nothing. */
function movesToProfit(position: Position, line: readonly string[]): Move[] {
  const steps = follow(position, line.slice(0, LONGEST_LINE + 4));
  const isAhead = (ply: number): boolean =>
    steps[Math.min(ply, steps.length - 1)].balance >= WORTH_WINNING;
  const end = steps.findIndex(
    (_, ply) => ply % 2 === 0 && ply < LONGEST_LINE && [ply, ply + 1, ply + 4].every(isAhead),
  );
  return steps.slice(0, end + 1).map(({ move }) => move);
}

function isMate({ score }: Line): boolean {
  return 'mate' in score;
}

function defensivePurpose(
  position: Position,
  key: Move,
  { second, chance }: Comparison,
): Purpose | undefined {
  const variant = position.variant.id;
  const purpose = { key, moves: [key] };
  // The next best move must lose something that a player can see.
  position.make(parseMove(position, second.moves[0]));
  const punishment = movesToProfit(position, second.moves.slice(1));
  position.unmake();
  if (punishment.length === 0 && !isMate(second)) return undefined;
  if (position.inCheck())
    return legalMoves(position).length < LEAST_EVASIONS
      ? undefined
      : { ...purpose, goal: 'defend' };

  position.pass();
  const [threat] = bestLines({ variant, fen: writePosition(position) }, FIRST_SEARCH, 1);
  const loot = threat ? movesToProfit(position, threat.moves) : [];
  position.unpass();
  if (!threat || chance - (1 - winningChance(variant, threat.score)) < CLEAR_LEAD) return undefined;

  let goal: Goal = 'defend';
  if (!isMate(threat)) {
    if (loot.length === 0) return undefined;
    if (loot.at(-1)?.promotion) goal = 'stop';
    else if (loot.length === 1) goal = 'save';
  }
  // A check may only put the loss off until the search no longer sees it.
  if (key.san.endsWith('+') && goal !== 'save') return undefined;
  return { ...purpose, goal, threat: threat.moves[0] };
}

/** What the clearly best move is for, if that can be put to a player as a task. */
export function purposeOf(
  variant: VariantId,
  fen: string,
  comparison: Comparison,
): Purpose | undefined {
  const { best, chance, lead } = comparison;
  if (lead < CLEAR_LEAD || chance < HOLDING) return undefined;
  const position = parsePosition(VARIANTS[variant], fen);
  const [{ move: key }] = follow(position, best.moves.slice(0, 1));
  if (isMate(best))
    return { goal: 'mate', key, moves: follow(position, best.moves).map(({ move }) => move) };
  const moves = movesToProfit(position, best.moves);
  if (moves.length === 0) return defensivePurpose(position, key, comparison);
  if (chance < WINNING || position.inCheck()) return undefined;
  return { goal: moves.at(-1)?.promotion ? 'promote' : 'win', key, moves };
}
