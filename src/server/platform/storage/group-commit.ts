import { sql } from 'kysely';
import type { Sql } from './schema.ts';

type Work<Result> = (transaction: Sql) => Promise<Result>;

interface Waiting {
  readonly work: Work<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Runs the work so that its failure undoes nothing else. Returns how to tell whoever asked. */
async function attempt(transaction: Sql, { work, resolve, reject }: Waiting): Promise<() => void> {
  await sql`savepoint work`.execute(transaction);
  try {
    const result = await work(transaction);
    await sql`release work`.execute(transaction);
    return () => resolve(result);
  } catch (error) {
    // After some failures, such as a full disk, SQLite has given up the whole transaction.
    await sql`rollback to work`.execute(transaction).catch(() => Promise.reject(error));
    return () => reject(error);
  }
}

/**
 * Lets all that was asked for in one turn of the event loop share a commit. SQLite has one writer,
 * and every query waits for the disk at each commit.
 */
export class GroupCommit {
  #waiting: Waiting[] = [];

  constructor(private readonly db: Sql) {}

  run<Result>(work: Work<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ work, resolve, reject }) === 1) setImmediate(() => this.#commit());
    });
  }

  #commit(): void {
    const group = this.#waiting;
    this.#waiting = [];
    this.db
      .transaction()
      .execute(async (transaction) => {
        const answers: (() => void)[] = [];
        for (const waiting of group) answers.push(await attempt(transaction, waiting));
        return answers;
      })
      .then(
        (answers) => {
          for (const answer of answers) answer();
        },
        (error) => {
          for (const { reject } of group) reject(error);
        },
      );
  }
}
