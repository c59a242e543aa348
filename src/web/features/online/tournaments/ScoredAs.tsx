import type { ReactNode } from 'react';
import { isPlayed, type Tournament } from '../../../../protocol/club/tournament.ts';
import type { Challenge } from '../../../../protocol/events.ts';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { useTopic } from '../club/hooks.ts';
import { useText } from './texts/index.ts';

interface ScoredAsProps {
  readonly gameId: string;
  readonly event: NonNullable<Challenge['tournament']>;
}

/** Says what a finished game counts for, if its board does not: after a no-show or a correction. */
export function ScoredAs({ gameId, event }: ScoredAsProps): ReactNode {
  const t = useText();
  const { data } = useTopic<Tournament>(`tournament/${event.id}`);
  const pairing = data?.rounds[event.round - 1]?.pairings.find((each) => each.gameId === gameId);
  if (!data || !pairing?.score) return null;
  const { score, corrected } = pairing;
  if (!corrected && isPlayed(score)) return null;
  const [white, black] = [pairing.white, pairing.black].map((at) => data.entrants[at].name);
  return (
    <Notice>
      {t(corrected ? 'scoredAs.corrected' : 'scoredAs.missed')}{' '}
      {t(`score.${score}`, { white, black })}.
    </Notice>
  );
}
