import type { Definition } from './definition.ts';
import { STORE_PREFIX } from './keys.ts';
import { readableItems, Store } from './versioned.ts';

/** The list in `localStorage` in which Triagonal 0.1 kept all records of a kind, if it is there. */
export function earlierList<T>({
  name,
  schema,
  migrate = (data) => data,
}: Definition<T>): { records: T[]; remove(): void } | undefined {
  const list = new Store<T[]>({
    name,
    version: 1,
    initial: [],
    schema: { parse: (data) => (data as unknown[]).map((item) => schema.parse(item)) },
    salvage: readableItems(schema),
  });
  if (list.get().length === 0) return undefined;
  return {
    records: list.get().map((record) => schema.parse(migrate(record, 1))),
    remove: () => list.locked || localStorage.removeItem(STORE_PREFIX + name),
  };
}
