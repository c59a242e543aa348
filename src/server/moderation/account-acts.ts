import type { AccountAct, ActOutcome } from '../../protocol/club/moderation.ts';
import type { Registry } from '../accounts/registry.ts';
import type { Account } from '../accounts/tables.ts';
import { logAct } from '../club/log.ts';
import type { Db } from '../platform/storage/schema.ts';
import { refundVictims } from '../ratings/refund.ts';

/** Only the host makes and unmakes admins. */
export type HostAct = AccountAct | { readonly kind: 'make-admin' | 'revoke-admin' };

const STANDINGS = {
  silence: { silenced: 1 },
  unsilence: { silenced: 0 },
  reopen: { status: 'open' },
  'make-admin': { admin: 1 },
  'revoke-admin': { admin: 0 },
} as const;

/** For the admins' page and the host's commands alike. An act is committed with its log entry. */
export async function actOnAccount(
  registry: Registry,
  adminKey: string,
  account: Account,
  act: HostAct,
): Promise<ActOutcome> {
  const { storage } = registry;
  const { key, name } = account;
  const log = (transaction: Db, detail?: string): Promise<void> =>
    logAct(storage, transaction, adminKey, act.kind, { key, name, detail });
  switch (act.kind) {
    case 'rename':
      await registry.rename(account, act.newName, (transaction) => log(transaction, act.newName));
      return {};
    case 'close':
      await registry.close(account, log);
      return {};
    case 'reset-password':
      return { password: await registry.resetPassword(account, log) };
    case 'refund': {
      let games = 0;
      await registry.change(
        key,
        (transaction) => log(transaction, `${games}`),
        async (transaction) => {
          games = await refundVictims(storage, transaction, key);
        },
      );
      return { games };
    }
    default:
      await registry.set(account, STANDINGS[act.kind], log);
      return {};
  }
}
