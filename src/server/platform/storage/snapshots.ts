import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS } from '../../../protocol/terms.ts';
import { copySqlite, writeBackup } from './backup-file.ts';

/** Deleted accounts are in the copies too, so none is kept for good. */
const DAILY_COPIES = 5;
const OTHER_COPIES_MS = 30 * DAY_MS;
const DAILY = 'daily-';

/** The copies of a SQLite database that Triagonal makes by itself, in a folder beside it. */
export class Snapshots {
  readonly #folder: string;

  constructor(private readonly database: string) {
    this.#folder = `${database}.backups`;
  }

  /** A path in the folder, for what is about to be changed. */
  async pathBefore(change: 'upgrade' | 'restore'): Promise<string> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const time = new Date().toISOString().replace(/[:.]/g, '-');
    return join(this.#folder, `before-${change}-${time}.db`);
  }

  async takeBefore(change: 'upgrade' | 'restore'): Promise<void> {
    await this.#take(await this.pathBefore(change));
  }

  /** Takes the day's copy unless there is one, and deletes those that have had their time. */
  async keepDaily(now = new Date()): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const today = `${DAILY}${now.toISOString().slice(0, 10)}.db`;
    const names = (await readdir(this.#folder)).filter((name) => /^(daily|before)-/.test(name));
    if (names.includes(today)) return;
    await this.#take(join(this.#folder, today));
    const daily = names.filter((name) => name.startsWith(DAILY) && name.endsWith('.db')).sort();
    const kept = daily.slice(1 - DAILY_COPIES);
    for (const name of names.filter((each) => !kept.includes(each))) {
      const path = join(this.#folder, name);
      const ageMs = now.getTime() - (await stat(path)).mtimeMs;
      if (name.startsWith(DAILY) || ageMs > OTHER_COPIES_MS) await rm(path, { recursive: true });
    }
  }

  #take(path: string): Promise<void> {
    return writeBackup(path, (draft) => copySqlite(this.database, draft));
  }
}
