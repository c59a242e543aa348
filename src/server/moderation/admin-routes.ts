import type { LogEntry } from '../../protocol/club/moderation.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Registry } from '../accounts/index.ts';
import { removeLine } from '../chat/index.ts';
import { actsBefore, HOST, logAct } from '../club/index.ts';
import { type Games, storedGames } from '../games/index.ts';
import type { Routes, Storage } from '../platform/index.ts';
import { actOnAccount } from './account-acts.ts';
import { personWith } from './encounters.ts';
import { openReports } from './reports.ts';

export function adminRoutes(storage: Storage, games: Games, registry: Registry): Routes {
  const { db } = storage;
  return {
    'GET admin/accounts': async ({ part }) =>
      (await registry.list(part, CLUB_TERMS.adminPage)).map((account) => ({
        name: account.name,
        date: account.created_wall,
        closed: account.status === 'closed',
        silenced: account.silenced === 1,
        admin: account.admin === 1,
        bot: account.bot === 1,
      })),

    async 'POST admin/accounts/:name'({ name, ...act }, { principal }) {
      const account = await registry.named(name);
      // Or else one stolen session could take the club from all its admins.
      if (account.admin && (act.kind === 'close' || act.kind === 'reset-password'))
        throw new Refusal('is-admin');
      return actOnAccount(registry, principal.key, account, act);
    },

    'GET admin/reports': () => openReports(db),

    'DELETE admin/reports/:id': ({ id }, { principal }) =>
      storage.write(async (transaction) => {
        const closed = transaction.deleteFrom('reports').where('id', '=', id).returningAll();
        const [report] = await closed.execute();
        if (!report) return;
        await transaction.publish('reports');
        const concerning = { key: report.accused_key, name: report.accused_name };
        await logAct(transaction, principal.key, 'close-report', concerning);
      }),

    'DELETE admin/lines/:id': ({ id }, { principal }) =>
      storage.write(async (transaction) => {
        const { author_key: key, name, text: detail } = await removeLine(transaction, id);
        await logAct(transaction, principal.key, 'remove-line', { key, name, detail });
      }),

    'DELETE admin/challenges/:id': ({ id }, { principal }) =>
      storage.write(async (transaction) => {
        const game = await storedGames(transaction).knownHead(id);
        const { status, names } = game.summary;
        if (status !== 'open') throw new Refusal(names.joiner ? 'seat-taken' : 'game-over');
        await games.stopGame(transaction, id);
        const concerning = { key: game.keys.creator, name: names.creator };
        await logAct(transaction, principal.key, 'remove-challenge', concerning);
      }),

    async 'GET admin/log'({ before }) {
      const entries: LogEntry[] = [];
      for (const { number, act, admin_key, name, detail, wall } of await actsBefore(db, before)) {
        const admin = admin_key === HOST ? undefined : (await personWith(db, admin_key, '')).name;
        entries.push({ number, act, admin, name, detail, date: wall });
      }
      return entries;
    },
  };
}
