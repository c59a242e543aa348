import type { Game } from '../game/game.ts';
import { lineAfter, type MoveNode } from '../game/tree.ts';
import { parseEval } from './comments.ts';
import type { Judgement, MateFault } from './judgement.ts';
import { verdictOf, writeVerdictCommand } from './verdict.ts';

const OLD_VERDICT =
  /^(Inaccuracy|Mistake|Blunder)(?:: (allows|misses) a forced mate)?\. (\S+(?: e\.p\.[+#]?)?) was best\.$/;
const OLD_LINE_PLIES = 6;

function adopt(node: MoveNode, comment: string): string {
  const [, word, fault, san] = OLD_VERDICT.exec(comment) ?? [];
  const best = node.parent.children.find((other) => other !== node && other.move.san === san);
  if (!best) return comment;
  const bestLine = [best, ...lineAfter(best)].slice(0, OLD_LINE_PLIES).map(({ move }) => move.uci);
  const command = writeVerdictCommand({
    judgement: word.toLowerCase() as Judgement,
    mateFault: fault ? (`${fault}-mate` as MateFault) : undefined,
    bestLine,
    refutation: [],
    added: { bestLine: bestLine.length, refutation: 0 },
  });
  return `${comment} ${command}`;
}

/**
 * Version 0.1 wrote a verdict as a bare sentence. Such a one is told from a person's comment by the
 * score beside it and the variation that it names, and is given the command of today's verdicts.
 */
export function adoptOldVerdicts(game: Game): void {
  const moves = game.mainline();
  if (moves.some(verdictOf)) return;
  for (const node of moves)
    if (node.comments.some(parseEval))
      node.comments = node.comments.map((comment) => adopt(node, comment));
}
