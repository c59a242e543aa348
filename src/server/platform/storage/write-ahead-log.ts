import { type FileHandle, open } from 'node:fs/promises';
import { OffThreadLibsql } from './libsql.ts';

const CHECKPOINT_BYTES = 4_000_000;

/**
 * What SQLite would do at a commit with `synchronous = full`, on other threads: waiting for the
 * disk, and the checkpoints, would take a quarter of a busy server's time.
 */
export class WriteAheadLog {
  /** For the connection that writes. On macOS only fullfsync reaches the disk. */
  static readonly PRAGMAS =
    `pragma journal_mode = wal; pragma synchronous = normal; pragma fullfsync = on;
     pragma wal_autocheckpoint = 0; pragma journal_size_limit = ${CHECKPOINT_BYTES}`;

  #file: FileHandle | undefined;
  #checkpointer: InstanceType<typeof OffThreadLibsql> | undefined;
  #mustEmpty = false;

  /** `truncate` runs on the connection that writes, which would take another's for a foreign commit. */
  constructor(
    private readonly databasePath: string,
    private readonly truncate: () => void,
  ) {}

  /** The log holds earlier versions of rows. While a reader needs it, each flush tries again. */
  emptyAtNextFlush(): void {
    this.#mustEmpty = true;
  }

  /** Resolves once all that was committed is on the disk. */
  async flush(): Promise<void> {
    this.#file ??= await open(`${this.databasePath}-wal`, 'r+');
    const [{ size }] = await Promise.all([this.#file.stat(), this.#file.datasync()]);
    if (size <= CHECKPOINT_BYTES && !this.#mustEmpty) return;
    this.#checkpointer ??= new OffThreadLibsql(this.databasePath, {});
    // The commit stands even so, and the next one tries again.
    await this.#checkpointer
      .exec('pragma fullfsync = on; pragma wal_checkpoint(passive)')
      .then(() => this.#mustEmpty && this.truncate())
      .catch(() => {});
    this.#mustEmpty &&= (await this.#file.stat()).size > 0;
  }

  async close(): Promise<void> {
    this.#checkpointer?.close();
    await this.#file?.close();
  }
}
