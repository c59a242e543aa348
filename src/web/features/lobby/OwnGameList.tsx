import type { ReactNode } from 'react';
import { useResource } from '../../shared/online/club/hooks.ts';
import { useOwnGames } from '../../shared/online/own-games.ts';
import { GameList } from './GameList.tsx';
import { ownRows } from './rows.ts';
import { useText } from './texts/en.ts';

/** The player's online games, for My games. */
export default function OwnGameList(): ReactNode {
  const t = useText();
  const rows = ownRows(Object.values(useOwnGames()), useResource('GET chat/unread').data?.gameIds);
  return rows.length > 0 && <GameList title={t('lobby.ownOnline')} rows={rows} />;
}
