import type { RawBuilder } from 'kysely';
import type { Db } from './schema.ts';

/** A hint from another instance that something is worth reading. It may be lost. */
export type Notice =
  | { readonly about: 'game'; readonly gameId: string; readonly guestKeys: readonly string[] }
  | { readonly about: 'presence'; readonly gameId: string };

export interface NoticeListener {
  onNotice(notice: Notice): void;
  /** Notices may have been lost, so everything must be read again. */
  onGap(): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly db: Db;
  /** Where the data is, fit to print. */
  readonly label: string;
  /** Unix time in milliseconds, on a clock that all instances share. */
  wallClock(): RawBuilder<number>;
  /** Called once the database is known to be ours, before anything is written to it. */
  prepare(): void;
  /** Commits `work` durably or throws. */
  write<Result>(work: (transaction: Db) => Promise<Result>): Promise<Result>;
  /** Tells the other instances, if and when the transaction commits. */
  notify(transaction: Db, notices: readonly Notice[]): Promise<void>;
  listen(listener: NoticeListener): Promise<void>;
  othersAreRunning(): Promise<boolean>;
  close(): Promise<void>;
}
