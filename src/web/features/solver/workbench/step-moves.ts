import type { Brush, Shape } from '../../../../board/props.ts';
import type { Move } from '../../../../game/move.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import { opposite } from '../../../../rules/piece.ts';
import type { Step } from './use-step.ts';

/** More arrows than this hide the position. */
const MOST_ARROWS = 4;

export function movesOf(position: Snapshot, coordinates: readonly string[]): Move[] {
  return coordinates.map((move) => position.parseMove(move));
}

/** A threat is a move in the position with the turn handed back. */
export function threatsOf(position: Snapshot, coordinates: readonly string[]): Move[] {
  return movesOf(position.with({ turn: opposite(position.turn) }), coordinates);
}

function arrows(moves: readonly Move[], brush: Brush): Shape[] {
  return moves.length > MOST_ARROWS ? [] : moves.map(({ from, to }) => ({ from, to, brush }));
}

/** Green for the moves that mate, red for refutations, blue for the threat. */
export function shapesOf(position: Snapshot, step: Step | undefined): Shape[] {
  if (step?.kind === 'attack') return arrows(movesOf(position, step.keys), 'green');
  if (step?.kind !== 'defence') return [];
  const refutations = step.defences.filter(({ mateIn }) => mateIn === null).map(({ move }) => move);
  return refutations.length > 0
    ? arrows(movesOf(position, refutations), 'red')
    : arrows(threatsOf(position, step.threat.keys), 'blue');
}
