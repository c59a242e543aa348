// The engine against itself, on one position and one thread: fast enough to make training data.
import { scoreOf } from '../engine/score-curve.ts';
import type { MoveCode } from '../rules/move.ts';
import { outcomeOf } from '../rules/outcome.ts';
import { SIDES, type Side, WHITE } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { Adjudicator } from './adjudication.ts';

export interface Choice {
  readonly move: MoveCode;
  /** For the side to move, in the evaluation's units. */
  readonly value: number;
}

/** It may take moves back before it chooses. Without a choice the game is broken off. */
export type Chooser = (position: Position) => Choice | undefined;

export interface SelfPlayed {
  readonly moves: readonly MoveCode[];
  /** Each move's value, for White. */
  readonly values: readonly number[];
  /** White's points; missing if the game was broken off. */
  readonly points?: number;
}

/** Plays on `position`, and pauses before each move: leave the position as you found it. */
export function* selfPlay(
  position: Position,
  choose: Chooser,
  maxPlies: number,
): Generator<Choice> {
  for (let ply = 0; ply < maxPlies && !outcomeOf(position); ply++) {
    const choice = choose(position);
    if (!choice) return;
    yield choice;
    position.make(choice.move);
  }
}

export function pointsOf(side: Side, { winner }: { readonly winner: Side | undefined }): number {
  return winner === undefined ? 0.5 : Number(winner === side);
}

/** A whole game, adjudicated as in a match. */
export function playSelf(
  position: Position,
  choose: Chooser,
  { maxPlies, decisiveCp }: { readonly maxPlies: number; readonly decisiveCp: number },
): SelfPlayed {
  const adjudicator = new Adjudicator(decisiveCp);
  const moves: MoveCode[] = [];
  const values: number[] = [];
  for (const { move, value } of selfPlay(position, choose, maxPlies)) {
    moves.push(move);
    values.push(position.turn === WHITE ? value : 0 - value);
    const verdict = adjudicator.hear(SIDES[position.turn], scoreOf(position, value));
    if (verdict) return { moves, values, points: pointsOf('white', verdict) };
  }
  const outcome = outcomeOf(position);
  return { moves, values, points: outcome && pointsOf('white', outcome) };
}
