import type { Encounter } from '../../protocol/club/moderation.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { holdAccount, type Registry } from '../accounts/index.ts';
import { showLinesAgain } from '../chat/index.ts';
import { areApart, block, blocksBy, unblock } from '../club/index.ts';
import type { Games } from '../games/index.ts';
import {
  keysOf,
  type Platform,
  type Principal,
  type Storage,
  type Subject,
  type Transaction,
} from '../platform/index.ts';
import { adminRoutes } from './admin-routes.ts';
import { type Met, personWith, whoWasMet } from './encounters.ts';
import { countReports, fileReport } from './reports.ts';

export { actOnAccount, type HostAct } from './account-acts.ts';
export { holding } from './reports.ts';
export { migrations } from './tables.ts';

/** Holds both accounts, in a fixed order, so that no name is stored after its deletion. */
async function about(
  storage: Storage,
  encounter: Encounter,
  principal: Principal,
  work: (transaction: Transaction, met: Met) => Promise<void>,
): Promise<void> {
  const met = await whoWasMet(storage.db, encounter, principal);
  await storage.write(async (transaction) => {
    for (const key of [principal.key, met.other?.key ?? []].flat().sort())
      await holdAccount(transaction, key);
    await work(transaction, met);
  });
}

/** Players report and block one another, and admins act. */
export function open({ storage, limiter }: Platform, games: Games, registry: Registry): Subject {
  const { db } = storage;
  games.addGate(async ({ principal, opponentKey }) => {
    if (opponentKey && (await areApart(db, keysOf(principal), opponentKey)))
      throw new Refusal('blocked');
    return undefined;
  });
  return {
    topics: {
      async reports(_id, { admin }) {
        if (!admin) throw new Refusal('not-yours', 'that is for admins');
        return countReports(db);
      },
    },
    routes: {
      ...adminRoutes(storage, games, registry),

      async 'POST reports'(report, { principal, address }) {
        await limiter.count('reportsFromAddress', address);
        await about(storage, report, principal, (transaction, met) =>
          fileReport(transaction, principal.key, report, met),
        );
      },

      async 'GET blocks'(_, { principal }) {
        const blocks = [];
        for (const { id, blocked_key, name } of await blocksBy(db, keysOf(principal)))
          blocks.push({ id, ...(await personWith(db, blocked_key, name)) });
        return blocks;
      },

      async 'POST blocks'(encounter, { principal, address }) {
        await limiter.count('blocksFromAddress', address);
        await about(storage, encounter, principal, async (transaction, { other }) => {
          if (!other) throw new Refusal('not-a-player');
          await block(transaction, principal.key, other);
          await showLinesAgain(transaction, other.key);
        });
      },

      'DELETE blocks/:id': ({ id }, { principal }) =>
        storage.write(async (transaction) => {
          const key = await unblock(transaction, keysOf(principal), id);
          if (key) await showLinesAgain(transaction, key);
        }),
    },
  };
}
