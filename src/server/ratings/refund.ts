import type { VariantId } from '../../rules/variant.ts';
import { holdResults } from '../games/index.ts';
import type { Transaction } from '../platform/index.ts';

/**
 * Undoes each game in which the cheat took points from someone, once: the other gets back what they
 * lost, and the cheat loses what they won. Returns how many games those are.
 */
export async function refundVictims(transaction: Transaction, cheatKey: string): Promise<number> {
  await holdResults(transaction);
  const games = await transaction
    .selectFrom('rating_changes as won')
    .innerJoin('rating_changes as lost', 'lost.game_id', 'won.game_id')
    .leftJoin('refunds', 'refunds.game_id', 'won.game_id')
    .select(['won.game_id', 'won.variant', 'lost.player_key as victim'])
    .select((of) => of('won.new_rating', '-', of.ref('won.old_rating')).as('gain'))
    .select((of) => of('lost.old_rating', '-', of.ref('lost.new_rating')).as('loss'))
    .where('won.player_key', '=', cheatKey)
    .where('lost.player_key', '!=', cheatKey)
    .whereRef('lost.new_rating', '<', 'lost.old_rating')
    .where('refunds.game_id', 'is', null)
    .execute();
  const shift = (player_key: string, variant: VariantId, points: number): Promise<unknown> =>
    transaction
      .updateTable('ratings')
      .set((row) => ({ rating: row('rating', '+', points) }))
      .where((is) => is.and({ player_key, variant }))
      .execute();
  for (const { game_id, variant, victim, gain, loss } of games) {
    await shift(victim, variant, loss);
    await shift(cheatKey, variant, -gain);
    await transaction.insert('refunds', { game_id });
  }
  return games.length;
}
