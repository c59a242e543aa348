import type { Invitation } from '../../protocol/club/moderation.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { GAME_ID_PATTERN } from '../../protocol/terms.ts';
import { type Db, randomId, type Transaction } from '../platform/index.ts';
import { clubSettings } from './settings.ts';

/** Where signing up needs an invitation, uses one up. A transaction that fails gives it back. */
export async function admitNewcomer(transaction: Transaction, code = ''): Promise<void> {
  if ((await clubSettings(transaction)).signUp === 'open') return;
  const used = transaction
    .updateTable('invitations')
    .set((row) => ({ uses: row('uses', '-', 1) }))
    .where('code', '=', code)
    .where('uses', '>', 0)
    .where('until_wall', '>', Date.now())
    .returning('code');
  if (!GAME_ID_PATTERN.test(code) || !(await used.executeTakeFirst()))
    throw new Refusal('invitation-needed');
  await transaction.delete('invitations', { uses: 0 });
}

/** Newest first. */
export function validInvitations(db: Db): Promise<Invitation[]> {
  return db
    .selectFrom('invitations')
    .select(['code', 'note', 'uses', 'until_wall as until'])
    .where('until_wall', '>', Date.now())
    .orderBy('until_wall', 'desc')
    .execute();
}

export async function invite(
  transaction: Transaction,
  note: string,
  uses: number,
): Promise<Invitation> {
  await transaction.deleteFrom('invitations').where('until_wall', '<=', Date.now()).execute();
  const [code, until] = [randomId(), Date.now() + CLUB_TERMS.invitationMs];
  await transaction.insert('invitations', { code, note, uses, until_wall: until });
  return { code, note, uses, until };
}
