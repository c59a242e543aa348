import type { GameResult } from '../notation/result.ts';
import type { Outcome } from '../rules/outcome.ts';
import type { Move } from './move.ts';

/** A position in a game's tree, with the notes on the move that led to it. */
export interface GameNode {
  /** Undefined at the root, like `move`. */
  readonly parent: GameNode | undefined;
  readonly move: Move | undefined;
  /** The first continues the line; the rest are variations. */
  readonly children: readonly MoveNode[];
  /** Moves since the game's first position. */
  readonly ply: number;
  /** Comments after the move; at the root, before the game. */
  comments: string[];
  /** Comments before the first move of a variation. */
  startingComments: string[];
  /** Numeric annotation glyphs: 1 is `!`, 2 is `?`. */
  nags: number[];
  /** The mover's time left after the move. */
  clockMs: number | undefined;
  /** An ending that the board does not show, such as a resignation. */
  ending: Outcome | undefined;
  /** The result that a file gave for a game that stops here, even if the board contradicts it. */
  recordedResult: GameResult | undefined;
}

export interface MoveNode extends GameNode {
  readonly parent: GameNode;
  readonly move: Move;
}

/** The nodes from the first move down to `node`. */
export function pathTo(node: GameNode): MoveNode[] {
  const path: MoveNode[] = [];
  for (let step = node; step.parent; step = step.parent) path.push(step as MoveNode);
  return path.reverse();
}

/** The nodes that follow `node` along first children. */
export function lineAfter(node: GameNode): MoveNode[] {
  const line: MoveNode[] = [];
  for (let step = node.children[0]; step; step = step.children[0]) line.push(step);
  return line;
}

/** At each step from the first position, which child leads to `node`. */
export function indexPath(node: GameNode): number[] {
  return pathTo(node).map((step) => step.parent.children.indexOf(step));
}

export function followPath(root: GameNode, path: readonly number[]): GameNode {
  return path.reduce((node, index) => node.children[index] ?? node, root);
}
