import type { Envelope } from '../../kit/storage/definition.ts';
import { digestOf } from '../../kit/storage/merging.ts';
import type { Mark } from './ledger-store.ts';
import type { Arrival, Shelf } from './shelf.ts';

/** Stored items never change in place, so each is hashed once. */
const digests = new WeakMap<object, number>();

function digestOfItem(item: unknown): number {
  const digest = digests.get(Object(item)) ?? digestOf(JSON.stringify(item));
  digests.set(Object(item), digest);
  return digest;
}

export function markOf(shelf: Shelf, item: unknown): Mark {
  const mark = [digestOfItem(item), digestOf(shelf.work(item))] as const;
  return shelf.isValue ? [...mark, { version: shelf.version, data: item }] : mark;
}

/** Whether the item here differs from what the server was last known to have. */
export function isUnsent(shelf: Shelf, id: string, mark: Mark | undefined): boolean {
  const mine = shelf.find(id);
  if (mine === undefined) return mark !== undefined && shelf.absence(id) === 'deleted';
  return digestOfItem(mine) !== mark?.[0];
}

/**
 * What to do about the server's copy of an item, if anything. `mark` is the copy that both came
 * from. New work outweighs a deletion; only looking at an item, on either side, does not.
 */
export function reconcile(
  shelf: Shelf,
  id: string,
  theirs: unknown,
  mark: Mark | undefined,
): Arrival | undefined {
  const mine = shelf.find(id);
  const hasNewWork = (item: unknown): boolean => digestOf(shelf.work(item)) !== mark?.[1];
  if (theirs === undefined)
    return mine === undefined || hasNewWork(mine) ? undefined : { id, theirs };
  if (mine === undefined) {
    const absence = shelf.absence(id);
    if (absence === 'deleted' && !hasNewWork(theirs)) return undefined;
    return { id, theirs, merges: absence === 'unreadable' };
  }
  if (digestOfItem(theirs) === mark?.[0]) return undefined;
  if (!isUnsent(shelf, id, mark)) return { id, theirs };
  if (hasNewWork(mine) !== hasNewWork(theirs)) return hasNewWork(mine) ? undefined : { id, theirs };
  return { id, theirs, merges: true, base: mark?.[2] && shelf.read(mark[2] as Envelope) };
}
