import type { BoardProps, Shape } from '../../../board/props.ts';
import type { Move } from '../../../game/move.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { playLine, type Step } from '../../../review/steps.ts';
import { opposite } from '../../../rules/piece.ts';
import { type Attempt, HINT_COUNT } from './attempt.ts';

function startOf({ game }: Attempt): Snapshot {
  return Snapshot.fromFen(game.variant, game.startFen);
}

/** With the moves that collect what it wins. */
export function solutionOf(attempt: Attempt): Step[] {
  const { line, payoff = [] } = attempt.puzzle;
  return playLine(startOf(attempt), [...line, ...payoff]);
}

export function threatOf(attempt: Attempt): Move | undefined {
  const { puzzle, side } = attempt;
  if (!puzzle.threat) return undefined;
  return startOf(attempt)
    .with({ turn: opposite(side) })
    .parseMove(puzzle.threat);
}

/** The cells that matter from the start: what is at stake, then the pieces that take part. */
export function focusOf(attempt: Attempt): string[] {
  const start = startOf(attempt);
  const moves = solutionOf(attempt).map(({ move }) => move);
  const threat = threatOf(attempt);
  const atStake = {
    win: [moves.at(-1)?.to],
    promote: [moves.at(-1)?.from],
    mate: [start.king(opposite(start.turn))],
    save: [threat?.to, threat?.from],
    stop: [threat?.from],
    defend: [start.king(start.turn), threat?.from, ...start.checkers()],
  }[attempt.puzzle.goal];
  const cells = [...atStake, ...moves.flatMap(({ from, to }) => [from, to])];
  return [...new Set(cells)].filter((cell): cell is string => !!cell && start.pieces.has(cell));
}

/** Hints with the threat that is to be met, and a wrong move with its refutation. */
export function annotationsOf(attempt: Attempt): Pick<BoardProps, 'marks' | 'shapes'> {
  const { phase, wanted, game } = attempt;
  const last = game.current.move;
  if (phase.name === 'wrong' && last === phase.move)
    return { marks: [{ cell: last.to, kind: 'error' }] };
  if (phase.name === 'wrong' && last && last === phase.refutation?.reply)
    return { shapes: [{ from: last.from, to: last.to, brush: 'red' }] };
  if (phase.name !== 'solving' || phase.hints === 0 || !wanted) return {};
  const threat = threatOf(attempt);
  const shapes: Shape[] = threat ? [{ from: threat.from, to: threat.to, brush: 'red' }] : [];
  const { from, to } = wanted;
  if (phase.hints === HINT_COUNT) shapes.push({ from, to, brush: 'green' });
  return { marks: [{ cell: from, kind: 'hint' }], shapes };
}
