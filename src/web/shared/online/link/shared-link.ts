import { useStore } from 'zustand';
import { Client } from '../../../../client/client.ts';
import type { Identity } from '../../../../client/identity.ts';
import type { LinkState } from '../../../../client/server-link.ts';
import { transportTo } from '../../../../client/transport.ts';
import { TERMS } from '../../../../protocol/terms.ts';
import { toast } from '../../../kit/ui/toast.tsx';
import { guestStore, ownSecret } from '../guest-store.ts';
import { setSession, useSession } from '../session.ts';
import { text } from '../texts/en.ts';
import { unsentStore } from './unsent-store.ts';

let link: Client | undefined;

export function identity(): Identity {
  const former = guestStore.get().former.slice(-TERMS.formerGuests);
  const formerSecrets = former.map(({ secret }) => secret);
  return { secret: ownSecret(), formerSecrets, token: useSession.getState()?.token };
}

/** The socket follows signing in and out, and the session what the server says of it. */
function followSession(client: Client): void {
  useSession.subscribe((now, before) => now?.token !== before?.token && client.reconnect());
  client.state.subscribe(({ status, account, refusal }, before) => {
    const session = useSession.getState();
    if (!session || status === before.status) return;
    if (status === 'online' && account && account !== session.name)
      setSession({ ...session, name: account });
    if (status === 'turned-away' && refusal?.code === 'signed-out') {
      toast(text('refusal.signed-out'), 'danger');
      // Not in the middle of the client's own change of state.
      queueMicrotask(() => setSession(undefined));
    }
  });
}

function createLink(): Client {
  let secret = ownSecret();
  const created = new Client(transportTo(location.href, WebSocket), identity, unsentStore);
  guestStore.subscribe(() => {
    if (guestStore.get().secret === secret) return;
    secret = guestStore.get().secret ?? '';
    created.reconnect();
  });
  followSession(created);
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
