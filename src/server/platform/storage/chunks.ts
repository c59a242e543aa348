/** Rows or ids in one statement: well below either database's limit on parameters. */
export const STATEMENT_ROWS = 500;

export function* chunksOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += STATEMENT_ROWS)
    yield items.slice(start, start + STATEMENT_ROWS);
}
