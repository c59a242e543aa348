import type { GameEvent } from '../../../protocol/events.ts';
import type { GameSummary } from '../../../protocol/summary.ts';
import { giveWay, type Storage, type Transaction } from '../../platform/index.ts';
import { NEW_NAMES } from './heads.ts';
import type { NewNames } from './names.ts';

/** Moves share a commit with it, and each game costs a few pages. */
const PAGE = 5;

interface Erasure {
  event(event: GameEvent, names: NewNames): GameEvent;
  summary(summary: GameSummary, names: NewNames): GameSummary;
}

async function rewritePage(
  transaction: Transaction,
  gameIds: readonly string[],
  erasure: Erasure,
): Promise<void> {
  const rows = await transaction
    .selectFrom('games')
    .innerJoin('events', 'events.game_id', 'games.id')
    .select(['id', 'summary', 'body', 'events.seq', ...NEW_NAMES])
    .where('id', 'in', gameIds)
    .where('events.seq', '<=', 2)
    .orderBy('id')
    .execute();
  for (const { id, seq, ...stored } of rows) {
    const body = JSON.stringify(erasure.event(JSON.parse(stored.body), stored));
    if (body !== stored.body) await transaction.update('events', { game_id: id, seq }, { body });
    if (seq > 1) continue;
    const summary = JSON.stringify(erasure.summary(JSON.parse(stored.summary), stored));
    // A summary that has changed meanwhile was written with the new names.
    if (summary !== stored.summary)
      await transaction.update('games', { id, summary: stored.summary }, { summary });
  }
}

/** Erases names, a few games at a time. No other change is ever made to a log. */
export async function rewrite(
  storage: Storage,
  gameIds: readonly string[],
  erasure: Erasure,
): Promise<void> {
  for (let start = 0; start < gameIds.length; start += PAGE) {
    await giveWay();
    await storage.write((transaction) =>
      rewritePage(transaction, gameIds.slice(start, start + PAGE), erasure),
    );
  }
}
