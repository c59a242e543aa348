import { NO_NAME } from '../../protocol/club/terms.ts';
import type { Db } from '../platform/storage/schema.ts';

/** For a summary and a challenge alike. */
function nameless<Terms extends { tournament?: object }>(terms: Terms): Terms {
  return { ...terms, tournament: { ...terms.tournament, name: NO_NAME } };
}

/** Takes the name of a tournament that an admin has removed out of its games, which are over. */
export async function forgetTournamentName(
  transaction: Db,
  gameIds: readonly string[],
): Promise<void> {
  for (const id of gameIds) {
    const { summary, body } = await transaction
      .selectFrom('games')
      .innerJoin('events', 'events.game_id', 'games.id')
      .select(['summary', 'body'])
      .where('id', '=', id)
      .where('events.seq', '=', 1)
      .executeTakeFirstOrThrow();
    const created = JSON.parse(body);
    const first = transaction.updateTable('events').where('game_id', '=', id).where('seq', '=', 1);
    await first
      .set({ body: JSON.stringify({ ...created, challenge: nameless(created.challenge) }) })
      .execute();
    const game = transaction.updateTable('games').where('id', '=', id);
    await game.set({ summary: JSON.stringify(nameless(JSON.parse(summary))) }).execute();
  }
}
