import { winningChance } from '../engine/score.ts';
import type { Game } from '../game/game.ts';
import { Snapshot } from '../game/snapshot.ts';
import type { MoveNode } from '../game/tree.ts';
import { opposite, type Side } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import { gameAccuracy, moveAccuracy } from './accuracy.ts';
import type { Evidence } from './cause.ts';
import type { Evaluation, Evaluations } from './evaluate-game.ts';
import { findMateFault, type Judgement, judge } from './judgement.ts';
import { type WhiteView, whiteView } from './white-view.ts';

/** The far end of an engine's line is little more than a guess. */
export const LINE_PLIES = 8;

export interface MoveReview extends Evidence {
  readonly node: MoveNode;
  /** The mover's winning chance that the move gave away, from 0 to 1. */
  readonly chanceLost: number;
  readonly judgement?: Judgement;
}

export interface SideReview extends Readonly<Record<Judgement, number>> {
  /** From 0 to 100. Undefined if none of the side's moves has been reviewed. */
  readonly accuracy: number | undefined;
}

export interface Review extends Readonly<Record<Side, SideReview>> {
  /** By ply, the first position included. */
  readonly positions: readonly (WhiteView | undefined)[];
  /** The moves whose positions before and after are both evaluated. */
  readonly moves: readonly MoveReview[];
  readonly complete: boolean;
}

/**
 * A search tends to flatter the side to move, so comparing two positions in a row finds fault with
 * sound moves. A move therefore gets the better of its two scores, unless a mate settles it.
 */
function chanceAfter(variant: Variant, uci: string, before: Evaluation, after: Evaluation): number {
  const byNextPosition = 1 - winningChance(variant, after.score);
  if ('mate' in after.score || before.played?.move !== uci) return byNextPosition;
  return Math.max(byNextPosition, winningChance(variant, before.played.score));
}

function reviewMove(
  variant: Variant,
  node: MoveNode,
  before: Evaluation,
  after: Evaluation,
): MoveReview {
  const { uci } = node.move;
  const { score } = before;
  const lines = {
    bestLine: before.moves.slice(0, LINE_PLIES),
    refutation: after.moves.slice(0, LINE_PLIES),
  };
  // If the score drops after the engine's own choice, the engine was wrong, not the player.
  if (lines.bestLine[0] === uci) return { node, ...lines, chanceLost: 0 };
  const chanceLost = Math.max(
    0,
    winningChance(variant, score) - chanceAfter(variant, uci, before, after),
  );
  const mateFault = findMateFault(score, after.score);
  const mating = mateFault === 'allows-mate' ? after.score : score;
  const mateIn = mateFault && 'mate' in mating ? mating.mate : undefined;
  return { node, ...lines, chanceLost, mateFault, mateIn, judgement: judge(chanceLost, mateFault) };
}

export function summarise(moves: readonly MoveReview[], side: Side): SideReview {
  const own = moves.filter(({ node }) => node.move.side === side);
  const count = (name: Judgement): number =>
    own.filter(({ judgement }) => judgement === name).length;
  return {
    accuracy: gameAccuracy(own.map(({ chanceLost }) => moveAccuracy(chanceLost))),
    inaccuracy: count('inaccuracy'),
    mistake: count('mistake'),
    blunder: count('blunder'),
  };
}

/** Judges a game's main line from the engine's scores, as far as they are known. */
export function reviewGame(game: Game, evaluations: Evaluations): Review {
  const mainline = game.mainline();
  const firstTurn = Snapshot.fromFen(game.rules, game.startFen).turn;
  const positions = [game.root, ...mainline].map(({ ply, move }) => {
    const line = evaluations[ply];
    return line && whiteView(game.rules, line.score, move ? opposite(move.side) : firstTurn);
  });

  const moves = mainline.flatMap((node) => {
    const [before, after] = [evaluations[node.ply - 1], evaluations[node.ply]];
    return before && after ? reviewMove(game.rules, node, before, after) : [];
  });

  return {
    positions,
    moves,
    complete: positions.every(Boolean),
    white: summarise(moves, 'white'),
    black: summarise(moves, 'black'),
  };
}
