import type { ReactNode } from 'react';
import { AWARDED, isPlayed } from '../../../protocol/club/tournament.ts';
import type { Challenge, Result } from '../../../protocol/events.ts';
import { opposite } from '../../../rules/piece.ts';
import { Notice } from '../../kit/ui/feedback.tsx';
import { describeOutcome, type OutcomeText } from '../../shared/game/outcome.ts';
import { useTopic } from '../../shared/online/club/hooks.ts';
import { useText as useClubText } from '../../shared/online/club/texts/en.ts';
import { text, useText } from './texts/en.ts';

interface ScoredAsProps {
  readonly gameId: string;
  readonly event: NonNullable<Challenge['tournament']>;
  readonly result: Result;
}

/** Of a game that a no-show or a ruling has decided. */
export function describeVerdict({ cause, awarded }: Result): OutcomeText | undefined {
  if (cause !== 'no-show' && cause !== 'ruling') return undefined;
  const winner = awarded === 'draw' ? undefined : awarded;
  const words = describeOutcome({ winner, reason: awarded ? 'agreement' : 'aborted' });
  if (cause === 'ruling') return { ...words, reason: text('verdict.ruling') };
  if (winner) return { ...words, reason: text(`verdict.missed.${opposite(winner)}`) };
  return { score: '0–0', headline: text('verdict.bothLose'), reason: text('verdict.neither') };
}

/** Says what a finished game counts for, if its board does not: after a no-show or a correction. */
export function ScoredAs({ gameId, event, result }: ScoredAsProps): ReactNode {
  const t = useText();
  const club = useClubText();
  const { data } = useTopic(`tournament/${event.id}`);
  const pairing = data?.rounds[event.round - 1]?.pairings.find((each) => each.gameId === gameId);
  if (!data || !pairing?.score) return null;
  const { score, corrected } = pairing;
  if (!corrected && isPlayed(score)) return null;
  const [white, black] = [pairing.white, pairing.black].map((at) => data.entrants[at].name);
  const own = data.entrants[data.you.entrant ?? -1];
  const mustReturn = own?.status === 'absent' && data.status === 'running';
  // The game's own result says as much already.
  const isTold = result.cause !== undefined && AWARDED[score] === result.awarded;
  if (isTold && !mustReturn) return null;
  return (
    <Notice tone={mustReturn ? 'warning' : 'info'}>
      {!isTold &&
        `${t(corrected ? 'scoredAs.corrected' : 'scoredAs.missed')} ${club(`score.${score}`, { white, black })}. `}
      {mustReturn && t('scoredAs.return')}
    </Notice>
  );
}
