import { Swords } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { useRecords } from '../../kit/storage/records.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { EmptyState } from '../../kit/ui/feedback.tsx';
import { Card, Page } from '../../kit/ui/Page.tsx';
import { ExportButton } from '../../shared/backup/ExportButton.tsx';
import { StorageWarning } from '../../shared/backup/StorageWarning.tsx';
import { useSession } from '../../shared/online/session.ts';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import { useOnlineGames } from '../../shared/saved-games/online-games.ts';
import { GAMES_WORTH_KEEPING } from '../../shared/saved-games/saved-game.ts';
import { OpenButton } from '../../shared/share/buttons/OpenButton.tsx';
import { GameRow } from './GameRow.tsx';
import { SaveAllButton } from './SaveAllButton.tsx';
import { useText } from './texts/en.ts';

const PAGE_SIZE = 30;

export default function HistoryScreen(): ReactNode {
  const t = useText();
  const games = useRecords(gamesStore);
  const { List: OnlineGames } = useOnlineGames();
  const isSignedIn = useSession() !== undefined;
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <Page
      title={t('title')}
      lead={t('lead')}
      narrow
      actions={
        <>
          <OpenButton
            onOpen={async (game) =>
              (await import('../../shared/studies/open-study.ts')).showGame(game)
            }
            onOpenAll={async (games) =>
              (await import('../../shared/studies/open-study.ts')).showStudy(games)
            }
          />
          {games.length > 0 && <SaveAllButton games={games} />}
        </>
      }
    >
      {games.length >= GAMES_WORTH_KEEPING && !isSignedIn && (
        <StorageWarning topic="games" action={<ExportButton size="small" />}>
          {t('mayBeErased')}
        </StorageWarning>
      )}
      <Suspense>{OnlineGames && <OnlineGames />}</Suspense>
      <Card flush>
        {games.length === 0 ? (
          <EmptyState icon={Swords} title={t('empty')}>
            <LinkButton to="/" kind="primary">
              {t('play')}
            </LinkButton>
          </EmptyState>
        ) : (
          <ul>
            {games.slice(0, shown).map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </ul>
        )}
      </Card>
      {games.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t('more')}</Button>
      )}
    </Page>
  );
}
