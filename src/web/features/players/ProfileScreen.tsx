import { Search, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate } from '../../kit/i18n/dates.ts';
import type { ScreenProps } from '../../kit/navigation/router.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Pending } from '../../shared/online/club/parts.tsx';
import { describePlayer } from '../../shared/online/describe.ts';
import { ReportButton } from '../../shared/online/moderation/ReportButton.tsx';
import { useSession } from '../../shared/online/session.ts';
import { FoundGames } from './FoundGames.tsx';
import { RatingCard } from './RatingCard.tsx';
import { challengePath } from './ratings.ts';
import { useText } from './texts/en.ts';

export default function ProfileScreen({ params }: ScreenProps): ReactNode {
  const t = useText();
  const own = useSession()?.name;
  const profile = useResource('GET players/:name', { name: params.name });
  if (!profile.data)
    return (
      <ClubPage title={t('player')} narrow>
        <Pending {...profile} />
      </ClubPage>
    );
  const { name, bot, date, ratings } = profile.data;
  const search = `${new URLSearchParams({ player: name })}`;
  return (
    <ClubPage
      title={describePlayer(name, { bot })}
      lead={t('since', { date: formatDate(date) })}
      narrow
      actions={
        name !== own && (
          <>
            <LinkButton kind="primary" icon={Swords} to={challengePath(name, ratings[0]?.variant)}>
              {t('challenge')}
            </LinkButton>
            <ReportButton about={{ kind: 'name', id: name }} who={{ name, account: true }} />
          </>
        )
      }
    >
      {ratings.length === 0 && <p className="muted">{t('unrated')}</p>}
      {ratings.map((rating) => (
        <RatingCard key={rating.variant} rating={rating} />
      ))}
      <FoundGames key={search} search={search}>
        <LinkButton icon={Search} to={`/online/archive?${search}`}>
          {t('archive.narrow')}
        </LinkButton>
      </FoundGames>
    </ClubPage>
  );
}
