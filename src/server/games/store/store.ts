import type { Storage } from '../../platform/index.ts';
import { LogReader } from './log-reader.ts';
import { LogWriter } from './log-writer.ts';
import { PresenceStore } from './presence-store.ts';

export interface GameStore {
  readonly reader: LogReader;
  readonly writer: LogWriter;
  readonly presence: PresenceStore;
}

export function createGameStore(storage: Storage, instanceId: string): GameStore {
  return {
    reader: new LogReader(storage.db),
    writer: new LogWriter(storage),
    presence: new PresenceStore(storage, instanceId),
  };
}
