import { onTestFinished, vi } from 'vitest';
import { openStorage } from '../platform/storage/storage.ts';
import type { RunningServer, ServerOptions } from '../server.ts';
import { MIGRATIONS } from '../subjects.ts';
import { testServer } from './servers.ts';

/** As if the database's servers had run for `ms` more. They notice at their next heartbeat. */
export async function skipAhead(database: string, ms: number): Promise<void> {
  const storage = await openStorage(database, MIGRATIONS);
  await storage.write(async (db) => {
    // With no last heartbeat there was no downtime, for which the clocks would wait.
    await db
      .updateTable('timeline')
      .set((row) => ({ game_time: row('game_time', '+', ms), wall: 0, grace: 0 }))
      .execute();
    await db
      .updateTable('instances')
      .set((row) => ({ seen_at: row('seen_at', '+', ms) }))
      .execute();
  });
  await storage.close();
}

/** The same server at the same address, once it has run for `ms` more. */
export async function later(
  server: RunningServer,
  options: Partial<ServerOptions> & { database: string },
  ms: number,
): Promise<RunningServer> {
  await server.close();
  await skipAhead(options.database, ms);
  return testServer({ ...options, port: Number(new URL(server.url).port) });
}

/** For the rest of the test, so that no limit refills however slow the machine is. */
export function stopTime(): void {
  const stopped = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => stopped.mockRestore());
}
