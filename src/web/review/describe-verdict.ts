import type { Verdict } from '../../engine/review/comments.ts';
import { displayMove } from '../../notation/cells.ts';
import { text } from './texts.ts';

export function describeVerdict({ judgement, mateFault, best }: Verdict): string {
  return text(`verdict.${mateFault ?? 'plain'}`, {
    judgement: text(`name.${judgement}`),
    best: displayMove(best),
  });
}
