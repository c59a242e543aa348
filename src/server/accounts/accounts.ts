import { markedAsGuest } from '../../protocol/club/names.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MINUTE_MS } from '../../protocol/terms.ts';
import type { Admitted, Entry } from '../games/admission.ts';
import type { Games } from '../games/games.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import type { Credentials, Principal } from '../platform/principal.ts';
import type { Subject } from '../platform/subject.ts';
import { accountResembling, accountWithKey, guestOf, openAccountNamed } from './directory.ts';
import type { Registry } from './registry.ts';
import { accountRoutes } from './routes.ts';
import { forgetOldSessions, sessionWith } from './sessions.ts';

/** Says who a token belongs to, and keeps each account's name its own. */
export class Accounts implements Subject {
  readonly routes: Routes;
  #tidiedAt = performance.now();

  constructor(
    private readonly platform: Platform,
    games: Games,
    registry: Registry,
  ) {
    games.addGate((entry) => this.#admit(entry));
    this.routes = accountRoutes({ platform, registry });
  }

  async identify({ secret, token }: Credentials, guest: Principal): Promise<Principal> {
    const { db } = this.platform.storage;
    const { key, former } = secret === undefined ? { key: guest.key } : await guestOf(db, secret);
    if (token === undefined)
      return { ...guest, key, signedUpAs: former?.status === 'open' ? former.name : undefined };
    const { account, id, bot: isBotToken } = await sessionWith(db, token);
    const bot = guest.bot || account.bot === 1;
    // What this browser began as a guest goes on after it has signed in.
    return {
      key: account.key,
      otherKeys: [key],
      account: account.name,
      bot,
      session: isBotToken ? undefined : id,
      admin: (account.admin === 1 && !isBotToken) || undefined,
    };
  }

  async tick(): Promise<void> {
    if (performance.now() - this.#tidiedAt < MINUTE_MS) return;
    this.#tidiedAt = performance.now();
    await this.platform.storage.write(forgetOldSessions);
  }

  async #admit({ player, challenge, seat }: Entry): Promise<Partial<Admitted>> {
    const { db } = this.platform.storage;
    const { rated, invitee } = challenge;
    if (rated && !player.account) throw new Refusal('account-needed');
    // A rematch seats someone who need not be connected.
    const own = await accountWithKey(db, player.key);
    if (own && own.status !== 'open') throw new Refusal('no-such-player', 'that account is gone');
    const invited =
      seat === 'creator' && invitee !== undefined ? await openAccountNamed(db, invitee) : undefined;
    if (invited?.key === player.key) throw new Refusal('no-such-player', 'that is you');
    // Marked, not refused: a guest may have played under this name before anyone signed up.
    const holder = player.account ? undefined : await accountResembling(db, player.name);
    const name = holder && holder.key !== player.key ? markedAsGuest(player.name) : player.name;
    return { player: { ...player, name }, invitedKey: invited?.key };
  }
}
