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

/** The move that was tried in place of the nearest one with alternatives, one up or down the list. */
export function neighbourVariation(node: GameNode, step: 1 | -1): MoveNode | undefined {
  const fork = pathTo(node).findLast(({ parent }) => parent.children.length > 1);
  return fork?.parent.children[fork.parent.children.indexOf(fork) + step];
}

/** Moves after the end of a finished game are a variation, so that it stays as it was played. */
export function playOn(game: Game, moves: readonly Move[]): void {
  for (const move of moves) {
    if (game.current === game.mainline().at(-1) && gameResult(game) !== '*')
      game.repeatInVariation();
    game.play(move);
  }
}

/** Whether a move stands a second time only to begin a variation after the game's end. */
function isRepeat(node: GameNode): node is MoveNode {
  const { parent, move } = node;
  return parent?.children.find((other) => other.move.uci === move?.uci) !== node && !!parent;
}

/** What deleting a move takes away: with a variation's only move goes the repeat that led to it. */
export function doomedBy(node: MoveNode): MoveNode {
  const { parent } = node;
  return isRepeat(parent) && parent.children.length === 1 && parent.comments.length === 0
    ? parent
    : node;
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
