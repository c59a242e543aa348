import type { Game } from '../../../game/game.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import type { MoveNode } from '../../../game/tree.ts';
import { verdictOf } from '../../../review/verdict.ts';
import type { Side } from '../../../rules/piece.ts';
import { remarkOf } from './notes.ts';

export type MoveNumbers = (node: MoveNode) => number;

/** A row of the main line. Whatever there is to say about `last` follows the row, and so ends it. */
export type MainRow = { last: MoveNode } & Partial<Record<Side, MoveNode>>;

export function moveNumbers({ rules, startFen }: Game): MoveNumbers {
  const { moveNumber, turn } = Snapshot.fromFen(rules, startFen);
  return ({ ply }) => moveNumber + Math.floor((turn === 'white' ? ply - 1 : ply) / 2);
}

export function movePrefix(node: MoveNode, numberOf: MoveNumbers): string {
  return `${numberOf(node)}${node.move.side === 'white' ? '.' : '…'}`;
}

/** The variations that are listed after a move: the alternatives to it, if it is the first choice. */
export function alternativesTo(node: MoveNode): MoveNode[] {
  const [first, ...others] = node.parent.children;
  return first === node ? others : [];
}

export function isInterrupted(node: MoveNode): boolean {
  return alternativesTo(node).length > 0 || Boolean(remarkOf(node) || verdictOf(node));
}

export function mainRows(game: Game): MainRow[] {
  const rows: MainRow[] = [];
  for (const node of game.mainline()) {
    const row = rows.at(-1);
    const continuesRow =
      row &&
      node.move.side === 'black' &&
      !isInterrupted(row.last) &&
      node.startingComments.length === 0;
    if (continuesRow) Object.assign(row, { black: node, last: node });
    else rows.push({ [node.move.side]: node, last: node });
  }
  return rows;
}
