import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TableStore } from '../tables/file.ts';
import { explainFileError, USER_FOLDERS, writeFileAtomically } from './files.ts';

export function tableFolder(): string {
  return process.env.TRIAGONAL_TABLES || join(USER_FOLDERS.cache, 'tables');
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
