// What running servers hold in memory is wrong after a restore, so they close for it.

import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../errors.ts';
import type { Backend } from '../storage/backend.ts';
import { OUTAGE_MS } from './heartbeat.ts';

/** From then on, the restore's own locks keep them out. */
const CLOSED_MS = 8000;
const CHECK_MS = 250;

async function readTimeline(
  backend: Backend,
): Promise<{ wall: number; now: number; closed_until_wall?: number }> {
  return backend.db
    .selectFrom('timeline')
    .selectAll()
    .select(backend.wallClock().as('now'))
    .executeTakeFirstOrThrow();
}

export async function mustStayClosed(backend: Backend): Promise<boolean> {
  const { now, closed_until_wall = 0 } = await readTimeline(backend);
  return now < closed_until_wall;
}

/** Resolves once no server has a heartbeat. */
export async function closeServers(backend: Backend): Promise<void> {
  let timeline = await readTimeline(backend);
  const isBeating = (): boolean => timeline.now - timeline.wall <= OUTAGE_MS;
  const until = timeline.now + CLOSED_MS;
  if (isBeating() && timeline.closed_until_wall !== undefined)
    await backend.transact((transaction) =>
      transaction.updateTable('timeline').set({ closed_until_wall: until }).execute(),
    );
  for (; isBeating(); timeline = await readTimeline(backend)) {
    if (timeline.now > until)
      throw new StartupError(`A server goes on using ${backend.label}. Stop it, and try again.`);
    await sleep(CHECK_MS);
  }
}
