import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Challenge } from '../../../../protocol/events.ts';
import { LinkButton } from '../../../kit/ui/Button.tsx';
import { useText } from './texts/en.ts';

interface TournamentLinkProps {
  readonly challenge: Challenge;
  readonly small?: boolean;
}

/** From a game back to the tournament that it is part of, if any. */
export function TournamentLink({
  challenge: { tournament },
  small,
}: TournamentLinkProps): ReactNode {
  const t = useText();
  if (!tournament) return null;
  const link = { icon: Trophy, to: `/online/tournaments/${tournament.id}` };
  const title = t('roundOf', { name: tournament.name, round: tournament.round });
  if (small) return <LinkButton {...link} label={title} />;
  return (
    <LinkButton {...link} kind="primary" title={title}>
      {t('toTournament')}
    </LinkButton>
  );
}
