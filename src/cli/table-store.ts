import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { TableStore } from '../tables/file.ts';
import { explainFileError, writeFileAtomically } from './files.ts';

export function tableFolder(): string {
  return (
    process.env.TRIAGONAL_TABLES || join(envPaths('triagonal', { suffix: '' }).cache, 'tables')
  );
}

/** The endgame tables that `probe` has built on this machine. */
export const tableStore: TableStore = {
  read: (name) => readFile(join(tableFolder(), name)),
  async write(name, file) {
    await mkdir(tableFolder(), { recursive: true }).catch((error) => {
      throw explainFileError(error, `make ${tableFolder()}`);
    });
    await writeFileAtomically(join(tableFolder(), name), file);
  },
};
