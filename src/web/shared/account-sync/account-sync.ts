import { create } from 'zustand';
import { SECOND_MS } from '../../../protocol/terms.ts';
import { NewerVersionError } from '../../kit/storage/definition.ts';
import { hasProblem } from '../../kit/storage/problems.ts';
import { allStores, STORES } from '../../kit/storage/registry.ts';
import { Store } from '../../kit/storage/versioned.ts';
import { toast } from '../../kit/ui/toast.tsx';
import { sharedLink } from '../online/link/shared-link.ts';
import { useSession } from '../online/session.ts';
import { ledgerStore } from './ledger-store.ts';
import { NotStoredError, Replica } from './replica.ts';
import { shelvesOf } from './shelf.ts';
import { text } from './texts/en.ts';

/** Gathers the moves of a quick game, or the letters of a comment. */
const GATHER_MS = 3 * SECOND_MS;
const RETRY_MS = 30 * SECOND_MS;

export interface SyncState {
  readonly status:
    | 'syncing'
    | 'synced'
    | 'offline'
    | 'full'
    | 'tooLarge'
    | 'outdated'
    | 'notStored';
  readonly usedBytes?: number;
}

export const useSync = create<SyncState>(() => ({ status: 'syncing' }));

let replica: Promise<Replica> | undefined;
let queue = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

export function sharedReplica(): Promise<Replica> {
  replica ??= allStores().then(
    (stores) => {
      for (const store of stores.values()) if (store.scope === 'account') store.subscribe(onChange);
      return new Replica(shelvesOf(stores), ledgerStore, () => toast(text('parted')));
    },
    (error) => {
      replica = undefined;
      throw error;
    },
  );
  return replica;
}

function syncIn(ms: number): void {
  timer ??= setTimeout(syncNow, ms);
}

/** Every tab hears of every change, and the one in view sends it. */
function onChange(): void {
  if (!document.hidden) syncIn(GATHER_MS);
}

async function sync({ name, token }: { name: string; token: string }): Promise<SyncState> {
  const ours = await sharedReplica();
  // Records that have not been read must not be taken for lost.
  if (hasProblem('silent') || hasProblem('blocked')) throw new NotStoredError();
  const checkSession = (): void => {
    if (useSession.getState()?.token !== token) throw new Error('Signed out');
  };
  checkSession();
  const { isFull, usedBytes } = await ours.catchUp(name, async (request) => {
    checkSession();
    const answer = await sharedLink().call('POST account/sync', request);
    checkSession();
    return answer;
  });
  return { status: isFull ? 'full' : ours.unsent > 0 ? 'tooLarge' : 'synced', usedBytes };
}

/** Never rejects: `useSync` tells how it went. */
export function syncNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  queue = queue.then(async () => {
    const session = useSession.getState();
    if (!session) return;
    try {
      const state = await sync(session);
      if (state.status === 'full' && useSync.getState().status !== 'full')
        toast(text('full'), 'danger');
      useSync.setState(state);
    } catch (error) {
      if (error instanceof NewerVersionError) return useSync.setState({ status: 'outdated' });
      useSync.setState({ status: error instanceof NotStoredError ? 'notStored' : 'offline' });
      syncIn(RETRY_MS);
    }
  });
  return queue;
}

/** Erases from this browser all that the account holds. Call it once the session has ended. */
export async function withdraw(options: { keepEarlier: boolean }): Promise<void> {
  const ours = await sharedReplica();
  for (const store of STORES.values())
    if (store instanceof Store && store.definition.withoutAccount)
      store.update(store.definition.withoutAccount);
  await ours.withdraw(options);
}

let stop: (() => void) | undefined;

/** Call it whenever someone signs in. */
export function followAccount(): void {
  stop?.();
  const session = useSession.getState();
  useSync.setState({ status: 'syncing' }, true);
  // The topic comes again after every reconnection, which is how being offline ends.
  stop = sharedLink().topic(`sync/${session?.name}`, ({ revision }) => {
    const isNews = revision !== ledgerStore.get().after || useSync.getState().status !== 'synced';
    if (isNews && !document.hidden) void syncNow();
  });
  void syncNow();
  // On leaving too: a phone that is put away runs no timers.
  document.addEventListener('visibilitychange', syncNow);
  addEventListener('online', syncNow);
}
