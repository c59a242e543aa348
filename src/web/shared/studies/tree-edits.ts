import type { Game } from '../../../game/game.ts';
import type { Move } from '../../../game/move.ts';
import { gameResult } from '../../../game/pgn/ending.ts';
import { type GameNode, type MoveNode, pathTo } from '../../../game/tree.ts';

function startsVariation(node: MoveNode): boolean {
  return node.parent.children[0] !== node;
}

export function isOnMainline(node: GameNode): boolean {
  return !pathTo(node).some(startsVariation);
}

/** At each step from the first position, which child leads to `node`. */
export function indexPath(node: GameNode): number[] {
  return pathTo(node).map((step) => step.parent.children.indexOf(step));
}

export function followPath(root: GameNode, path: readonly number[]): GameNode {
  return path.reduce((node, index) => node.children[index] ?? node, root);
}

/** The move that was tried in place of the nearest one with alternatives, one up or down the list. */
export function neighbourVariation(node: GameNode, step: 1 | -1): MoveNode | undefined {
  const fork = pathTo(node).findLast(({ parent }) => parent.children.length > 1);
  return fork?.parent.children[fork.parent.children.indexOf(fork) + step];
}

/** Playing on after a resignation lengthens the main line, but does not undo the game's result. */
export function playOn(game: Game, moves: readonly Move[]): void {
  for (const move of moves) {
    const { current } = game;
    const stoppedHere = current.ending ?? current.recordedResult;
    if (stoppedHere && current.children.length === 0 && isOnMainline(current)) {
      const result = gameResult(game);
      if (result !== '*') game.tags.set('Result', result);
    }
    game.play(move);
  }
}

/** Puts the variation that `node` is in before the line it branches from, and changes no other. */
export function promoteVariation(game: Game, node: GameNode): void {
  const fork = pathTo(node).findLast(startsVariation);
  if (!fork) return;
  const ordersAbove = pathTo(fork.parent)
    .filter(startsVariation)
    .map(({ parent }) => [...parent.children]);
  // `promote` moves the whole path to the front, so the forks above are put back in order.
  game.promote(fork);
  for (const siblings of ordersAbove.reverse())
    for (const sibling of siblings.reverse()) game.promote(sibling);
}
