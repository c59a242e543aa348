import {
  CompiledQuery,
  Kysely,
  PostgresDialect,
  type PostgresPool,
  type RawBuilder,
  sql,
} from 'kysely';
import pg from 'pg';
import { parseJson } from '../../../protocol/schema.ts';
import { randomId } from '../ids.ts';
import type { Backend, Notice, NoticeListener, Row } from './backend.ts';
import { fromDatabase, logFailures } from './failures.ts';
import { CHANNEL, PostgresListener, RUNNING_LOCK } from './postgres-listener.ts';
import { STATEMENT_ROWS } from './rows.ts';
import type { Sql } from './schema.ts';

export const CONNECT_TIMEOUT_MS = 5000;
const HOLD_TIMEOUT_MS = 15_000;
// A payload must stay under 8,000 bytes.
const NOTICE_BYTES_PER_PAYLOAD = 7800;

// An instance that freezes in a transaction must not keep its locks from the others.
// A statement, since PgBouncer refuses this as a start-up parameter.
const LIMIT_IDLING = CompiledQuery.raw(
  `set idle_in_transaction_session_timeout = ${CONNECT_TIMEOUT_MS}`,
);

interface Payload {
  readonly from: string;
  readonly notices: readonly Notice[];
}

/** Without the user, the password and the query, which may hold one. */
export function postgresLabel(url: string): string {
  if (!URL.canParse(url)) return 'at the given PostgreSQL URL';
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

function createPool(config: pg.ClientConfig, isPatient: () => boolean): PostgresPool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...config, types, application_name: 'triagonal' });
  // A broken connection fails its queries and is replaced. Unheard, its error would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  // A connection that hangs is ended, not reused: it may be in the middle of a transaction.
  const watchdogs = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    if (isPatient()) return;
    const end = (): void => void (client as unknown as pg.Client).end();
    watchdogs.set(client, setTimeout(end, HOLD_TIMEOUT_MS));
  });
  pool.on('release', (_error, client) => clearTimeout(watchdogs.get(client)));
  return {
    connect: () => pool.connect().catch((error) => Promise.reject(fromDatabase(error))),
    end: () => pool.end(),
  };
}

function packNotices(sender: string, notices: readonly Notice[]): string[] {
  const parts: string[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const notice of notices) {
    const json = JSON.stringify(notice);
    const size = Buffer.byteLength(json) + 1;
    if (bytes + size > NOTICE_BYTES_PER_PAYLOAD) {
      parts.push([]);
      bytes = 0;
    }
    parts[parts.length - 1].push(json);
    bytes += size;
  }
  return parts.map((part) => `{"from":"${sender}","notices":[${part.join()}]}`);
}

export class PostgresBackend implements Backend {
  readonly dialect = 'postgres';
  readonly db: Sql;
  readonly label: string;
  readonly #config: pg.ClientConfig;
  readonly #sender = randomId();
  #listener: PostgresListener | undefined;
  #patient = false;

  constructor(url: string) {
    this.label = postgresLabel(url);
    this.#config = { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
    const dialect = new PostgresDialect({
      pool: createPool(this.#config, () => this.#patient),
      onCreateConnection: async (connection) => void (await connection.executeQuery(LIMIT_IDLING)),
    });
    this.db = new Kysely({ dialect, log: logFailures });
  }

  wallClock(): RawBuilder<number> {
    return sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`;
  }

  async schemaOf(table: string): Promise<string | undefined> {
    const { rows } = await sql<{ name: string | null }>`
      select coalesce(
        (select nspname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
         where pg_class.oid = to_regclass(${table})),
        current_schema()) as name`.execute(this.db);
    return rows[0].name ?? undefined;
  }

  async prepare(): Promise<void> {
    // PostgreSQL's defaults are durable.
  }

  transact<Result>(work: (transaction: Sql) => Promise<Result>): Promise<Result> {
    return this.db.transaction().execute(work);
  }

  transactAtLength<Result>(
    work: (transaction: Sql) => Promise<Result>,
    access?: 'read only',
  ): Promise<Result> {
    const plain = this.db.transaction();
    const builder = access
      ? plain.setIsolationLevel('repeatable read').setAccessMode(access)
      : plain;
    this.#patient = true;
    return builder
      .execute(async (transaction) => {
        await sql`set local idle_in_transaction_session_timeout = 0`.execute(transaction);
        return work(transaction);
      })
      .finally(() => {
        this.#patient = false;
      });
  }

  async *rowsOf(transaction: Sql, table: string): AsyncIterable<Row[]> {
    await sql`declare walk cursor for select * from ${sql.table(table)}`.execute(transaction);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(STATEMENT_ROWS)} walk`.execute(transaction);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close walk`.execute(transaction);
  }

  tableOf(
    columns: Readonly<Record<string, string>>,
    rows: readonly unknown[][],
  ): RawBuilder<unknown> {
    const fields = Object.entries(columns).map(
      ([name, type], index) => `(value->>${index})::${type} as ${name}`,
    );
    return sql`(select ${sql.raw(fields.join())} from jsonb_array_elements(${JSON.stringify(rows)}::jsonb))`;
  }

  async lock(transaction: Sql, name: string): Promise<void> {
    await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(transaction);
  }

  scrubOnCommit(): void {
    // PostgreSQL's files are its own: it reuses the space when it vacuums.
  }

  async notify(transaction: Sql, notices: readonly Notice[]): Promise<void> {
    const payloads = packNotices(this.#sender, notices);
    await sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`.execute(
      transaction,
    );
  }

  async listen(listener: NoticeListener): Promise<void> {
    const onPayload = (text: string): void => {
      const payload: Payload = Object(parseJson(text));
      if (!Array.isArray(payload.notices)) listener.onGap();
      else if (payload.from !== this.#sender)
        for (const notice of payload.notices) listener.onNotice(notice);
    };
    this.#listener = new PostgresListener(this.#config, onPayload, () => listener.onGap());
    await this.#listener.start();
  }

  async othersAreRunning(): Promise<boolean> {
    const { rows } = await sql<{ alone: boolean }>`
      select pg_try_advisory_xact_lock(${sql.raw(RUNNING_LOCK)}) as alone`.execute(this.db);
    return !rows[0].alone;
  }

  async close(): Promise<void> {
    await Promise.all([this.#listener?.close(), this.db.destroy()]);
  }
}
