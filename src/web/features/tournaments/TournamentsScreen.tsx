import { type ReactNode, useEffect } from 'react';
import { mayOrganise } from '../../../protocol/club/moderation.ts';
import type { TournamentListing } from '../../../protocol/club/tournament.ts';
import { SECOND_MS } from '../../../protocol/terms.ts';
import { formatDate } from '../../kit/i18n/dates.ts';
import { List, ListItem } from '../../kit/ui/List.tsx';
import { Card, Columns } from '../../kit/ui/Page.tsx';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Pending, SignInButton } from '../../shared/online/club/parts.tsx';
import { useClub } from '../../shared/online/club/settings.tsx';
import { useLink } from '../../shared/online/link/shared-link.ts';
import { describeProgress, describeSettings, tournamentPath } from './describe.ts';
import { TournamentForm } from './TournamentForm.tsx';
import { useText } from './texts/en.ts';

const REFRESH_MS = 30 * SECOND_MS;

function Line({ listing }: { readonly listing: TournamentListing }): ReactNode {
  const t = useText();
  const { id, settings, status, players, round, date, own } = listing;
  const notes = [t('players', { count: players }), formatDate(date), own && t('list.own')];
  return (
    <ListItem
      to={tournamentPath(id)}
      title={settings.name}
      notes={[describeSettings(settings), ...notes]}
      tag={describeProgress(listing, round)}
      urgent={status === 'open'}
    />
  );
}

function Organise(): ReactNode {
  const t = useText();
  const settings = useClub();
  const link = useLink();
  if (!settings || mayOrganise(settings, link)) return <TournamentForm />;
  const needsAccount = settings.organisers === 'accounts';
  return (
    <Card>
      <p className="muted">{t(needsAccount ? 'organisers.accounts' : 'organisers.admins')}</p>
      {needsAccount && <SignInButton />}
    </Card>
  );
}

export default function TournamentsScreen(): ReactNode {
  const t = useText();
  const { reload, ...list } = useResource('GET tournaments');
  useEffect(() => {
    const timer = setInterval(reload, REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);
  return (
    <ClubPage title={t('list.title')} lead={t('list.lead')}>
      <Columns widths="minmax(0, 1fr) 380px">
        <Card title={t('list.here')}>
          <Pending {...list} empty={t('list.empty')} />
          <List>
            {list.data?.map((listing) => (
              <Line key={listing.id} listing={listing} />
            ))}
          </List>
        </Card>
        <Organise />
      </Columns>
    </ClubPage>
  );
}
