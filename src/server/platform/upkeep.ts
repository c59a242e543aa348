import { MINUTE_MS } from '../../protocol/terms.ts';
import { causeOf } from './errors.ts';
import type { Platform } from './platform.ts';
import type { Subject } from './subject.ts';
import { mustStayClosed } from './time/closing.ts';

/** Takes the daily backups, and looks out for a restore. */
export function upkeep({ storage, log }: Platform, onRestore: () => void): Subject {
  const { backend } = storage;
  // Not at once: after a start, everyone is reconnecting.
  let backupDueAt = Date.now() + MINUTE_MS;
  let backingUp: Promise<void> | undefined;
  return {
    async tick(): Promise<void> {
      if (await mustStayClosed(backend)) return onRestore();
      if (Date.now() < backupDueAt) return;
      backupDueAt = Date.now() + 60 * MINUTE_MS;
      backingUp = backend.snapshots
        ?.keepDaily()
        .catch((error) => log.error({ cause: causeOf(error) }, 'The daily backup failed'));
    },
    close: async () => backingUp,
  };
}
