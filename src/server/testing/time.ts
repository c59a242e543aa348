import { openStorage } from '../platform/storage/storage.ts';
import type { RunningServer, ServerOptions } from '../server.ts';
import { MIGRATIONS } from '../subjects.ts';
import { testServer } from './servers.ts';

/** The same server at the same address, once it has run for `ms` more. */
export async function later(
  server: RunningServer,
  options: Partial<ServerOptions> & { database: string },
  ms: number,
): Promise<RunningServer> {
  await server.close();
  const storage = await openStorage(options.database, MIGRATIONS);
  // With no last heartbeat there was no downtime, for which the clocks would wait.
  await storage.write((db) =>
    db
      .updateTable('timeline')
      .set((row) => ({ game_time: row('game_time', '+', ms), wall: 0, grace: 0 }))
      .execute(),
  );
  await storage.close();
  return testServer({ ...options, port: Number(new URL(server.url).port) });
}
