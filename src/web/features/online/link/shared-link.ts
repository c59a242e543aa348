import { useStore } from 'zustand';
import { Client } from '../../../../client/client.ts';
import type { Identity } from '../../../../client/identity.ts';
import type { LinkState } from '../../../../client/server-link.ts';
import { transportTo } from '../../../../client/transport.ts';
import { TERMS } from '../../../../protocol/terms.ts';
import { guestStore, ownSecret } from '../guest-store.ts';
import { unsentStore } from './unsent-store.ts';

let link: Client | undefined;

function identity(): Identity {
  const former = guestStore.get().former.slice(-TERMS.formerGuests);
  return { secret: ownSecret(), formerSecrets: former.map(({ secret }) => secret) };
}

function createLink(): Client {
  let secret = ownSecret();
  const created = new Client(transportTo(location.href, WebSocket), identity, unsentStore);
  guestStore.subscribe(() => {
    if (guestStore.get().secret === secret) return;
    secret = guestStore.get().secret ?? '';
    created.reconnect();
  });
  addEventListener('online', () => created.hurry());
  document.addEventListener('visibilitychange', () => created.hurry());
  return created;
}

/** The tab's one connection, made on first use. */
export function sharedLink(): Client {
  link ??= createLink();
  return link;
}

export function useLink(): LinkState {
  return useStore(sharedLink().state);
}
