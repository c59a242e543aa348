import { causeOf } from '../cause.ts';
import { StartupError } from '../startup-error.ts';
import type { Backend } from './backend.ts';
import { InstanceStore } from './instance-store.ts';
import { LogReader } from './log-reader.ts';
import { LogWriter } from './log-writer.ts';
import { migrate } from './migrations.ts';

export interface Storage {
  readonly backend: Backend;
  readonly reader: LogReader;
  readonly writer: LogWriter;
  readonly instances: InstanceStore;
}

async function connect(location: string): Promise<Backend> {
  const scheme = /^([a-z][\w+.-]+):\/\//i.exec(location)?.[1].toLowerCase();
  if (scheme === undefined) return new (await import('./sqlite.ts')).SqliteBackend(location);
  if (scheme === 'postgres' || scheme === 'postgresql')
    return new (await import('./postgres.ts')).PostgresBackend(location);
  throw new StartupError(
    `Triagonal cannot use a "${scheme}" database. Give --database or DATABASE_URL the path of a SQLite file, or a postgres:// URL.`,
  );
}

/** `location` is a PostgreSQL URL, the path of a SQLite file, or `:memory:`. */
export async function openStorage(location: string): Promise<Storage> {
  let backend: Backend | undefined;
  try {
    backend = await connect(location);
    await migrate(backend);
  } catch (error) {
    // The failure to open is the one worth reporting.
    await backend?.close().catch(() => {});
    if (error instanceof StartupError) throw error;
    const subject = backend ? `the database ${backend.label}` : 'the database';
    throw new StartupError(`Cannot open ${subject}: ${causeOf(error)}. See --database.`);
  }
  return {
    backend,
    reader: new LogReader(backend.db),
    writer: new LogWriter(backend),
    instances: new InstanceStore(backend),
  };
}
