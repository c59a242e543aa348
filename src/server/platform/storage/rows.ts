// Most queries only name rows by their columns' values. For all others there is Kysely itself.

import { type Expression, expressionBuilder, type Kysely, type SqlBool, sql } from 'kysely';
import type { Sql, Tables } from './schema.ts';

type Table = keyof Tables;
type Column<T extends Table> = keyof Tables[T] & string;
/** Each column has the value given, or one of a list of values. */
type Where<T extends Table> = {
  readonly [C in Column<T>]?: Tables[T][C] | readonly Tables[T][C][];
};
type Rows<T extends Table> = Tables[T] | readonly Tables[T][];
export type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

export interface Reads {
  all<T extends Table>(table: T, where?: Where<T>, order?: Column<T>): Promise<Tables[T][]>;
  one<T extends Table>(table: T, where?: Where<T>): Promise<Tables[T] | undefined>;
}

export interface Writes {
  insert<T extends Table>(table: T, rows: Rows<T>): Promise<void>;
  /** Where a row with that `key` exists, only its `changing` columns are set: by default, all. */
  upsert<T extends Table>(
    table: T,
    key: Column<T>[],
    rows: Rows<T>,
    changing?: Column<T>[],
  ): Promise<void>;
  /** Like `delete`, resolves to the number of rows. */
  update<T extends Table>(table: T, where: Where<T>, change: Partial<Tables[T]>): Promise<number>;
  delete<T extends Table>(table: T, where: Where<T>): Promise<number>;
}

/** Rows or ids in one statement: well below either database's limit on parameters. */
export const STATEMENT_ROWS = 500;

export function* chunksOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += STATEMENT_ROWS)
    yield items.slice(start, start + STATEMENT_ROWS);
}

function matching(where: object): Expression<SqlBool> {
  const is = expressionBuilder<Tables, never>();
  return is.and(
    Object.entries(where).map(([column, value]) => {
      if (!Array.isArray(value)) return is(sql.ref(column), value === null ? 'is' : '=', value);
      return value.length > 0 ? is(sql.ref(column), 'in', value) : is.lit(false);
    }),
  );
}

export function readsOf(connection: Sql): Reads {
  const db = connection as unknown as AnyTables;
  const all: Reads['all'] = (table, where = {}, order) => {
    const query = db.selectFrom<string>(table).selectAll().where(matching(where));
    return (order ? query.orderBy(sql.ref(order)) : query).execute() as Promise<never>;
  };
  return { all, one: async (table, where) => (await all(table, where))[0] };
}

export function writesOf(connection: Sql): Writes {
  const db = connection as unknown as AnyTables;
  return {
    async insert(table: string, rows) {
      for (const chunk of chunksOf([rows].flat()))
        await db.insertInto(table).values(chunk).execute();
    },
    async upsert(table: string, key: string[], rows, changing?: string[]) {
      for (const chunk of chunksOf([rows].flat())) {
        const columns = changing ?? Object.keys(chunk[0]).filter((column) => !key.includes(column));
        const fresh = Object.fromEntries(
          columns.map((column) => [column, sql.ref(`excluded.${column}`)]),
        );
        await db
          .insertInto(table)
          .values(chunk)
          .onConflict((on) =>
            columns.length > 0 ? on.columns(key).doUpdateSet(fresh) : on.doNothing(),
          )
          .execute();
      }
    },
    async update(table: string, where, change: object) {
      const query = db.updateTable(table).set(change).where(matching(where));
      return Number((await query.executeTakeFirst()).numUpdatedRows);
    },
    async delete(table: string, where) {
      const query = db.deleteFrom(table).where(matching(where));
      return Number((await query.executeTakeFirst()).numDeletedRows);
    },
  };
}
