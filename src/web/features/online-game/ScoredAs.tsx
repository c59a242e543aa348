import type { ReactNode } from 'react';
import { isPlayed } from '../../../protocol/club/tournament.ts';
import type { Challenge } from '../../../protocol/events.ts';
import { Notice } from '../../kit/ui/feedback.tsx';
import { useTopic } from '../../shared/online/club/hooks.ts';
import { useText as useClubText } from '../../shared/online/club/texts/en.ts';
import { useText } from './texts/en.ts';

interface ScoredAsProps {
  readonly gameId: string;
  readonly event: NonNullable<Challenge['tournament']>;
}

/** Says what a finished game counts for, if its board does not: after a no-show or a correction. */
export function ScoredAs({ gameId, event }: ScoredAsProps): ReactNode {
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
  return (
    <Notice tone={mustReturn ? 'warning' : 'info'}>
      {t(corrected ? 'scoredAs.corrected' : 'scoredAs.missed')}{' '}
      {club(`score.${score}`, { white, black })}. {mustReturn && t('scoredAs.return')}
    </Notice>
  );
}
