import { displayMove } from '../../../../notation/cells.ts';
import type { Verdict } from '../../../../review/comments.ts';
import { text } from './texts/index.ts';

export function describeVerdict({ judgement, mateFault, best }: Verdict): string {
  return text(`verdict.${mateFault ?? 'plain'}`, {
    judgement: text(`name.${judgement}`),
    best: displayMove(best),
  });
}
