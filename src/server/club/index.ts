import { NO_NAME } from '../../protocol/club/terms.ts';
import type { Holding, Platform, Subject } from '../platform/index.ts';
import { blocksBy } from './blocks.ts';
import { invite, validInvitations } from './invitations.ts';
import { logAct } from './log.ts';
import { changeSettings, clubSettings } from './settings.ts';

export { areApart, block, blocksBy, unblock } from './blocks.ts';
export { admitNewcomer } from './invitations.ts';
export { actsBefore, HOST, logAct } from './log.ts';
export { clubSettings } from './settings.ts';
export { migrations } from './tables.ts';

export const holding: Holding = {
  exported: async (db, key) => ({
    blocked: (await blocksBy(db, [key])).map(({ name }) => name),
    moderation: (await db.all('admin_log', { player_key: key }, 'number'))
      .filter(({ act }) => act !== 'close-report')
      .map(({ act, detail, wall }) => ({ act, detail, date: wall })),
  }),
  renamed: (transaction, key, name) => transaction.update('blocks', { blocked_key: key }, { name }),
  async deleted(transaction, key) {
    await transaction.delete('blocks', { blocker_key: key });
    await transaction.delete('blocks', { blocked_key: key });
    // The log keeps that something was done, but not to whom or what they had written.
    await transaction.update('admin_log', { player_key: key }, { name: NO_NAME, detail: '' });
  },
};

/** The club's own rules, which other subjects ask: its settings, invitations, blocks and log. */
export function open({ storage }: Platform): Subject {
  const { db } = storage;
  return {
    topics: {
      club: (_id, _principal, shared) =>
        shared(async () => {
          const { privacy, ...settings } = await clubSettings(db);
          return { ...settings, hasPrivacy: privacy !== '' };
        }),
    },
    routes: {
      'GET club': () => clubSettings(db),

      'POST club': (wanted, { principal }) =>
        storage.write(async (transaction) => {
          const detail = (await changeSettings(transaction, wanted)).join();
          if (detail) {
            await transaction.publish('club');
            await logAct(transaction, principal.key, 'settings', { detail });
          }
          return clubSettings(transaction);
        }),

      'GET admin/invitations': () => validInvitations(db),

      'POST admin/invitations': ({ note, uses }, { principal }) =>
        storage.write(async (transaction) => {
          const invitation = await invite(transaction, note, uses);
          await logAct(transaction, principal.key, 'invite');
          return invitation;
        }),

      'DELETE admin/invitations/:code': ({ code }, { principal }) =>
        storage.write(async (transaction) => {
          if (await transaction.delete('invitations', { code }))
            await logAct(transaction, principal.key, 'end-invitation');
        }),
    },
  };
}
