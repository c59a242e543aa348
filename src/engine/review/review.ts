import type { Game } from '../../game/game.ts';
import { Snapshot } from '../../game/snapshot.ts';
import type { MoveNode } from '../../game/tree.ts';
import { opposite, type Side } from '../../rules/piece.ts';
import { gameAccuracy, moveAccuracy } from './accuracy.ts';
import type { Evaluations } from './evaluate-game.ts';
import { findMateFault, type Judgement, judge, type MateFault } from './judgement.ts';
import { type WhiteView, whiteView } from './white-view.ts';

export interface MoveReview {
  readonly node: MoveNode;
  /** The mover's winning chance that the move gave away, from 0 to 1. */
  readonly chanceLost: number;
  readonly judgement: Judgement | undefined;
  readonly mateFault: MateFault | undefined;
  /** The engine's line from the position before the move, in coordinate form. */
  readonly bestLine: readonly string[];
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

function summarise(moves: readonly MoveReview[], side: Side): SideReview {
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
  const firstTurn = Snapshot.fromFen(game.variant, game.startFen).turn;
  const positions = [game.root, ...mainline].map(({ ply, move }) => {
    const line = evaluations[ply];
    return line && whiteView(game.variant, line.score, move ? opposite(move.side) : firstTurn);
  });

  const moves = mainline.flatMap((node): MoveReview[] => {
    const [before, after] = [evaluations[node.ply - 1], evaluations[node.ply]];
    const [viewBefore, viewAfter] = [positions[node.ply - 1], positions[node.ply]];
    if (!before || !after || !viewBefore || !viewAfter) return [];
    // If the score drops after the engine's own choice, the engine was wrong, not the player.
    const wasBest = before.moves[0] === node.move.uci;
    const whiteLost = viewBefore.chance - viewAfter.chance;
    const chanceLost = wasBest
      ? 0
      : Math.max(0, node.move.side === 'white' ? whiteLost : -whiteLost);
    const mateFault = wasBest ? undefined : findMateFault(before.score, after.score);
    const judgement = judge(chanceLost, mateFault);
    return [{ node, chanceLost, judgement, mateFault, bestLine: before.moves }];
  });

  return {
    positions,
    moves,
    complete: positions.every(Boolean),
    white: summarise(moves, 'white'),
    black: summarise(moves, 'black'),
  };
}
