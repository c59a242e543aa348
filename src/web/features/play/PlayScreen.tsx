import { type ReactNode, useEffect, useState } from 'react';
import { describeError } from '../../kit/errors/describe-error.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Page, Row } from '../../kit/ui/Page.tsx';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import type { LoadEngine } from './computer.ts';
import { GameTable } from './GameTable.tsx';
import { LocalGame } from './local-game.ts';
import { useText } from './texts/en.ts';

const loadEngine: LoadEngine = async () =>
  (await import('../../shared/engine/shared-engine.ts')).sharedEngine();

function load(id: string): { local?: LocalGame; error?: unknown } {
  const saved = gamesStore.find(id);
  try {
    return { local: saved && new LocalGame(saved, loadEngine) };
  } catch (error) {
    return { error };
  }
}

function StoredGame({ id }: { readonly id: string }): ReactNode {
  const t = useText();
  const [{ local, error }] = useState(() => load(id));
  const isStored = useRecords(gamesStore).some((game) => game.id === id);
  if (local && isStored) return <GameTable local={local} />;
  return (
    <Page
      narrow
      title={t(error ? 'unreadable' : 'missing')}
      lead={error ? describeError(error) : t('missingHelp')}
    >
      <Row>
        <LinkButton to="/new" kind="primary">
          {t('newGame')}
        </LinkButton>
      </Row>
    </Page>
  );
}

/** Each game has its own address, so that two tabs can hold two games. Without one: the latest. */
export function PlayScreen({ params: { id } }: ScreenProps): ReactNode {
  useEffect(() => {
    const [latest] = gamesStore.get();
    if (!id) navigate(latest ? `/play/${latest.id}` : '/', { replace: true });
  }, [id]);
  return id && <StoredGame key={id} id={id} />;
}
