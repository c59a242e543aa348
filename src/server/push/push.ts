import type { Subscription } from '../../protocol/club/push.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { DAY_MS } from '../../protocol/terms.ts';
import { holdOpenAccount } from '../accounts/directory.ts';
import type { Games } from '../games/games.ts';
import type { Caller, Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import { keysOf } from '../platform/principal.ts';
import type { Subject } from '../platform/subject.ts';
import { Courier } from './courier.ts';
import { isPushService } from './hosts.ts';
import { queueNews, queueWarnings } from './queue.ts';
import { forgetUnused, refuseBadKey, serverKeys, subscribe, unsubscribe } from './subscriptions.ts';

/** Tells players' browsers of their games, by Web Push. */
export class Push implements Subject {
  readonly routes: Routes = {
    'GET push': async () => ({ publicKey: (await serverKeys(this.platform.storage)).public_key }),
    'POST push': (subscription, caller) => this.#subscribe(subscription, caller),
    'DELETE push': ({ endpoint }, { principal }) =>
      this.platform.storage.write(async (transaction) => {
        for (const player_key of keysOf(principal))
          await unsubscribe(transaction, { endpoint, player_key });
        return {};
      }),
  };
  readonly #courier: Courier;
  #tidiedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly platform: Platform,
    private readonly games: Games,
    private readonly addedHosts: readonly string[],
  ) {
    this.#courier = new Courier(platform, games, addedHosts);
    games.onEvents(queueNews);
  }

  async tick(): Promise<void> {
    await this.#courier.sendDue();
    if (performance.now() - this.#tidiedAt < DAY_MS) return;
    this.#tidiedAt = performance.now();
    await this.platform.storage.write(forgetUnused);
  }

  close(): Promise<void> {
    return this.#courier.close();
  }

  async #subscribe(
    subscription: Subscription,
    { principal, request }: Caller,
  ): Promise<Record<string, never>> {
    const { storage, publicUrl } = this.platform;
    const { endpoint } = subscription;
    if (!isPushService(endpoint, this.addedHosts)) throw new Refusal('no-push-service');
    refuseBadKey(subscription);
    const contact = contactOf(publicUrl ?? `https://${request.host}`);
    const holders = keysOf(principal).map((player_key) => ({
      player_key,
      session: (player_key === principal.key && principal.session) || null,
    }));
    const heads = await this.games.headsOf(keysOf(principal));
    await storage.write(async (transaction) => {
      await holdOpenAccount(storage, transaction, principal.key);
      await storage.lock(transaction, `push ${endpoint}`);
      for (const player_key of await subscribe(transaction, subscription, holders, contact))
        await queueWarnings(transaction, { endpoint, player_key }, heads);
    });
    return {};
  }
}

/** Push services want an HTTPS address for the sender, and web-push warns of `localhost`. */
function contactOf(site: string): string {
  const host = URL.canParse(site) ? new URL(site).hostname : 'localhost';
  return `https://${host === 'localhost' ? '127.0.0.1' : host}`;
}
