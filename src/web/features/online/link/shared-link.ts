import { useStore } from 'zustand';
import { INFO_PATH, SOCKET_PATH } from '../../../../protocol/version.ts';
import { guestStore, ownSecret } from '../guest-store.ts';
import { type LinkState, ServerLink } from './server-link.ts';

let link: ServerLink | undefined;

async function hasServer(): Promise<boolean> {
  if (!location.protocol.startsWith('http')) return false;
  const response = await fetch(INFO_PATH, { cache: 'no-store' });
  if (response.status >= 500 || response.status === 429) throw new Error('The server is away');
  // A static host answers with an error, or with the app's own page.
  const info = await response.json().catch(() => undefined);
  return typeof info?.protocol === 'number';
}

function open(): WebSocket {
  return new WebSocket(new URL(SOCKET_PATH, location.href).href.replace(/^http/, 'ws'));
}

function createLink(): ServerLink {
  let secret = ownSecret();
  const created = new ServerLink({ hasServer, open, secret: ownSecret });
  guestStore.subscribe(() => {
    if (guestStore.get().secret === secret) return;
    secret = guestStore.get().secret ?? '';
    created.reconnect();
  });
  addEventListener('online', () => created.hurry());
  document.addEventListener('visibilitychange', () => created.hurry());
  return created;
}

/** Connects on first use. */
export function sharedLink(): ServerLink {
  link ??= createLink();
  return link;
}

export function useLink(): LinkState {
  return useStore(sharedLink().state);
}
