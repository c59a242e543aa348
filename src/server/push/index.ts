import { Refusal } from '../../protocol/refusal.ts';
import { MINUTE_MS } from '../../protocol/terms.ts';
import { holdOpenAccount } from '../accounts/index.ts';
import { type Games, gamesOf } from '../games/index.ts';
import { every, keysOf, type Platform, type Subject } from '../platform/index.ts';
import { Courier } from './courier.ts';
import { isPushService } from './hosts.ts';
import { queueNews, warningOf } from './queue.ts';
import { forgetUnused, refuseBadKey, serverKeys, subscribe, unsubscribe } from './subscriptions.ts';

export { holding } from './subscriptions.ts';
export { migrations } from './tables.ts';

/** Push services want an HTTPS address for the sender, and web-push warns of `localhost`. */
function contactOf(site: string): string {
  const host = URL.canParse(site) ? new URL(site).hostname : 'localhost';
  return `https://${host === 'localhost' ? '127.0.0.1' : host}`;
}

/** Tells players' browsers of their games, by Web Push. */
export function open(platform: Platform, games: Games): Subject {
  const { storage, publicUrl, pushHosts } = platform;
  const courier = new Courier(platform, games);
  const tidy = every(60 * MINUTE_MS, () => storage.write(forgetUnused));
  games.onEvents(queueNews);
  return {
    routes: {
      'GET push': async () => ({ publicKey: (await serverKeys(storage)).public_key }),

      async 'POST push'(subscription, { principal, request }) {
        const { endpoint } = subscription;
        if (!isPushService(endpoint, pushHosts)) throw new Refusal('no-push-service');
        refuseBadKey(subscription);
        const contact = contactOf(publicUrl ?? `https://${request.host}`);
        const holders = keysOf(principal).map((player_key) => ({
          player_key,
          session: (player_key === principal.key && principal.session) || null,
        }));
        const heads = await gamesOf(storage.db, keysOf(principal));
        await storage.write(async (transaction) => {
          await holdOpenAccount(transaction, principal.key);
          await transaction.lock(`push ${endpoint}`);
          // A new subscriber is warned in the games that already wait for them, too.
          for (const player_key of await subscribe(transaction, subscription, holders, contact)) {
            const warnings = heads.flatMap(
              (head) => warningOf({ endpoint, player_key }, head) ?? [],
            );
            await transaction.insert('push_queue', warnings);
          }
        });
      },

      'DELETE push': ({ endpoint }, { principal }) =>
        storage.write((transaction) => unsubscribe(transaction, endpoint, keysOf(principal))),
    },
    tick: () => courier.sendDue().then(tidy),
    close: () => courier.close(),
  };
}
