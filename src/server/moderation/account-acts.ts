import type { AccountAct, ActOutcome } from '../../protocol/club/moderation.ts';
import type { Account, Registry } from '../accounts/index.ts';
import { logAct } from '../club/index.ts';
import type { Transaction } from '../platform/index.ts';
import { refundVictims } from '../ratings/index.ts';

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
  const { key, name } = account;
  const log = (transaction: Transaction, detail?: string): Promise<void> =>
    logAct(transaction, adminKey, act.kind, { key, name, detail });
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
      await registry.change(key, undefined, async (transaction) => {
        games = await refundVictims(transaction, key);
        await log(transaction, `${games}`);
      });
      return { games };
    }
    default:
      await registry.set(account, STANDINGS[act.kind], log);
      return {};
  }
}
