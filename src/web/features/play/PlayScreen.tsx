import { type ReactNode, useEffect, useState } from 'react';
import { attempt } from '../../kit/errors/attempt.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { DeadEnd } from '../../kit/ui/feedback.tsx';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import type { LoadEngine } from './computer.ts';
import { GameTable } from './GameTable.tsx';
import { LocalGame } from './local-game.ts';
import { useText } from './texts/en.ts';

const loadEngine: LoadEngine = async () =>
  (await import('../../shared/engine/shared-engine.ts')).sharedEngine();

function StoredGame({ id }: { readonly id: string }): ReactNode {
  const t = useText();
  const saved = useRecords(gamesStore).find((game) => game.id === id);
  const [{ value: local, error }] = useState(() =>
    attempt(() => saved && new LocalGame(saved, loadEngine)),
  );
  if (local && saved) return <GameTable local={local} />;
  return (
    <DeadEnd title={t(error ? 'unreadable' : 'missing')} to="/new" way={t('newGame')}>
      {error ? describeError(error) : t('missingHelp')}
    </DeadEnd>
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
