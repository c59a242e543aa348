import type { GameInPlay } from '../../protocol/summary.ts';
import { type Db, giveWay } from '../platform/index.ts';
import { LogReader } from './store/log-reader.ts';

/** The games for which the app refuses its owner the engine. */
export async function ratedInPlay(db: Db, key: string): Promise<GameInPlay[]> {
  const reader = new LogReader(db);
  const games: GameInPlay[] = [];
  for await (const page of reader.pagesOf(key, 'unfinished'))
    for (const { id, variant, rated, status } of page.map(({ summary }) => summary)) {
      if (!rated || status !== 'playing' || typeof variant !== 'string') continue;
      await giveWay();
      const moves = (await reader.record(id))?.moves ?? [];
      games.push({ id, variant, moves: moves.map(({ uci }) => uci) });
    }
  return games;
}
