import type { GameNode } from '../../../game/tree.ts';
import { splitVerdict } from '../../../review/verdict.ts';

/** The commands in a comment that the board shows in its own way. */
const SHOWN_COMMANDS = /\[%(?:eval|cal|csl|review)\s[^[\]]*\]/g;

/** What people have written on a move. */
export function remarkOf({ comments }: GameNode): string {
  return comments.map(remarkIn).filter(Boolean).join('\n');
}

/** A comment without commands and without a review's verdict. */
export function remarkIn(comment: string): string {
  return splitVerdict(comment).rest.replace(SHOWN_COMMANDS, '').trim();
}

export function setRemark(node: GameNode, remark: string): void {
  const kept = node.comments
    .map(splitVerdict)
    .flatMap(({ verdict, rest }) => [...(rest.match(SHOWN_COMMANDS) ?? []), verdict]);
  node.comments = [...kept, remarkIn(remark)].filter(Boolean);
}
