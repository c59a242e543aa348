import type { Encounter } from '../../protocol/club/moderation.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { accountWithKey } from '../accounts/directory.ts';
import type { Registry } from '../accounts/registry.ts';
import { showLinesAgain } from '../chat/lines.ts';
import { areApart, block, blocksBy, unblock } from '../club/blocks.ts';
import type { Games } from '../games/games.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import { keysOf, type Principal } from '../platform/principal.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Subject, TopicReaders } from '../platform/subject.ts';
import { publishTopic } from '../platform/topics.ts';
import { adminRoutes } from './admin-routes.ts';
import { type Met, personWith, whoWasMet } from './encounters.ts';
import { countReports, fileReport } from './reports.ts';

/** Players report and block one another, and admins act. */
export class Moderation implements Subject {
  readonly routes: Routes;
  readonly topics: TopicReaders = {
    reports: async (_id, { admin }) => {
      if (!admin) throw new Refusal('not-yours', 'that is for admins');
      return countReports(this.platform.storage.db);
    },
  };

  constructor(
    private readonly platform: Platform,
    games: Games,
    registry: Registry,
  ) {
    const { storage, limiter } = platform;
    const { db } = storage;
    games.addGate(async ({ principal, opponentKey }) => {
      if (opponentKey && (await areApart(db, keysOf(principal), opponentKey)))
        throw new Refusal('blocked');
      return undefined;
    });
    this.routes = {
      ...adminRoutes(platform, games, registry),

      'POST reports': async (report, { principal, address }) => {
        await limiter.count('reportsFromAddress', address);
        return this.#about(report, principal, async (transaction, met) => {
          await fileReport(transaction, principal.key, report, met);
          await publishTopic(storage, transaction, 'reports');
        });
      },

      async 'GET blocks'(_, { principal }) {
        const blocks = [];
        for (const { id, blocked_key, name } of await blocksBy(db, keysOf(principal)))
          blocks.push({ id, ...(await personWith(db, blocked_key, name)) });
        return blocks;
      },

      'POST blocks': async (encounter, { principal, address }) => {
        await limiter.count('blocksFromAddress', address);
        return this.#about(encounter, principal, async (transaction, { other }) => {
          if (!other) throw new Refusal('not-a-player');
          await block(transaction, principal.key, other);
          await showLinesAgain(storage, transaction, other.key);
        });
      },

      'DELETE blocks/:id': ({ id }, { principal }) =>
        storage.write(async (transaction) => {
          const key = await unblock(transaction, keysOf(principal), id);
          if (key) await showLinesAgain(storage, transaction, key);
          return {};
        }),
    };
  }

  /** Holds both accounts, in a fixed order, so that no name is stored after its deletion. */
  async #about(
    encounter: Encounter,
    principal: Principal,
    work: (transaction: Db, met: Met) => Promise<void>,
  ): Promise<Record<never, never>> {
    const { storage } = this.platform;
    const met = await whoWasMet(storage.db, encounter, principal);
    await storage.write(async (transaction) => {
      for (const key of [principal.key, met.other?.key ?? []].flat().sort()) {
        await storage.lock(transaction, `account ${key}`);
        if ((await accountWithKey(transaction, key))?.status === 'deleted')
          throw new Refusal('no-such-player');
      }
      await work(transaction, met);
    });
    return {};
  }
}
