import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { isLinkQuery } from '../../../game/link.ts';
import type { MessageOf } from '../../../protocol/messages.ts';
import type { GameSummary } from '../../../protocol/summary.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Columns } from '../../kit/ui/Page.tsx';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { useClub, Welcome } from '../../shared/online/club/settings.tsx';
import { AdoptGuest, OtherDeviceButton } from '../../shared/online/devices.tsx';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { followOwnGames, useOwnGames } from '../../shared/online/own-games.ts';
import { useSession } from '../../shared/online/session.ts';
import { SlowGameCard } from '../../shared/online/slow/SlowGameCard.tsx';
import { useText as useOnlineText } from '../../shared/online/texts/en.ts';
import { GameList } from './GameList.tsx';
import { botRows, challengeRow, liveRow, ownRows } from './rows.ts';
import { useText } from './texts/en.ts';

const FORM = '/new?against=online';

function useLobby(): MessageOf<'lobby'> | undefined {
  const [lobby, setLobby] = useState<MessageOf<'lobby'>>();
  useEffect(() => {
    const link = sharedLink();
    followOwnGames();
    const stop = link.follow(
      () => link.subscribe({ type: 'lobby', on: true }),
      (message) => message.type === 'lobby' && setLobby(message),
    );
    return () => {
      stop();
      link.subscribe({ type: 'lobby', on: false });
    };
  }, []);
  return lobby;
}

export default function LobbyScreen({ query }: ScreenProps): ReactNode {
  const t = useText();
  const online = useOnlineText();
  const session = useSession();
  const lobby = useLobby();
  const club = useClub();
  const ownGames = useOwnGames();
  useEffect(() => {
    if (isLinkQuery(query)) navigate(`${FORM}&${query}`, { replace: true });
  }, [query]);
  const own = ownRows(Object.values(ownGames), useResource('GET chat/unread').data?.gameIds);
  const { challenges = [], live = [] } = lobby ?? {};
  const blocks = useResource('GET blocks').data ?? [];
  // Only an account's name says who it is.
  const isOffered = ({ id, invitee, names }: GameSummary): boolean =>
    !ownGames[id] &&
    !invitee &&
    !blocks.some(({ name, account }) => account && name === names.creator);
  const open = challenges.filter(isOffered);
  const people = open.filter(({ badges }) => !badges?.creator?.bot);
  const bots = botRows(
    open.filter((game) => !people.includes(game)),
    !!session,
  );
  return (
    <ClubPage
      title={club?.name || online('title')}
      lead={session ? undefined : t('lobby.lead')}
      actions={
        <LinkButton kind="primary" icon={Plus} to={FORM}>
          {t('lobby.create')}
        </LinkButton>
      }
    >
      <AdoptGuest query={query} />
      <Welcome />
      <Columns>
        <div>
          {own.length > 0 && <GameList title={t('lobby.own')} rows={own} />}
          <GameList
            title={t('lobby.challenges')}
            rows={people.map((game) => challengeRow(game, !!session))}
            empty={lobby ? t('lobby.noChallenges') : t('common.loading')}
          />
          {bots.length > 0 && <GameList title={t('lobby.bots')} rows={bots} firstShown={4} />}
        </div>
        <div>
          <SlowGameCard />
          <GameList
            title={t('lobby.live')}
            rows={live.filter(({ id }) => !ownGames[id]).map(liveRow)}
            empty={lobby ? t('lobby.noLive') : t('common.loading')}
          />
          {!session && <OtherDeviceButton />}
        </div>
      </Columns>
    </ClubPage>
  );
}
