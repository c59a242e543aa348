import { resultOf } from '../../../notation/result.ts';
import type { Outcome } from '../../../rules/outcome.ts';
import { opposite } from '../../../rules/piece.ts';
import { commonText } from '../../kit/i18n/texts/en.ts';
import { text } from './texts/en.ts';

export interface OutcomeText {
  /** `1–0`, `0–1`, `½–½`, or a dash for an aborted game. */
  readonly score: string;
  readonly headline: string;
  readonly reason: string;
}

const SCORES = { '1-0': '1–0', '0-1': '0–1', '1/2-1/2': '½–½', '*': '–' };

export function describeOutcome(outcome: Outcome, loser?: string): OutcomeText {
  const { winner, reason } = outcome;
  const score = SCORES[resultOf(outcome)];
  if (winner) {
    return {
      score,
      headline: text('wins', { side: commonText(`side.${winner}`) }),
      reason: text(`reason.${reason}`, { loser: loser ?? commonText(`side.${opposite(winner)}`) }),
    };
  }
  const usuallyWon = reason === 'timeout' || reason === 'abandoned';
  return {
    score,
    headline: text(reason === 'aborted' ? 'noResult' : 'draw'),
    reason: text(usuallyWon ? `${reason}Draw` : `reason.${reason}`),
  };
}
