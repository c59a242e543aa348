import { mkdtempSync, rmSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { join } from 'node:path';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Has a folder deleted if the process is stopped. The returned function deletes it now instead. */
function removeOnStop(path: string): () => void {
  const remove = (): void => {
    rmSync(path, { recursive: true, force: true });
    process.off('exit', remove);
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals): void => {
    // A command that handles the signal itself may want this very write to finish.
    if (process.listeners(signal).length > 1) return;
    remove();
    process.kill(process.pid, signal);
  };
  process.on('exit', remove);
  for (const signal of STOP_SIGNALS) process.prependListener(signal, stop);
  return remove;
}

/** Whatever goes wrong, `path` holds either what it did or all that `fill` has put in the draft. */
export async function replaceFile(
  path: string,
  fill: (draft: string) => Promise<void>,
  mode?: number,
): Promise<void> {
  // A private folder, which also takes what SQLite writes beside a file.
  const folder = mkdtempSync(`${path}.part-`);
  const remove = removeOnStop(folder);
  try {
    const draft = join(folder, 'draft');
    await fill(draft);
    const file = await open(draft, 'r+');
    try {
      if (mode !== undefined) await file.chmod(mode);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } finally {
    remove();
  }
}
