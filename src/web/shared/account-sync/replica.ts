import {
  SYNC_TERMS,
  type SyncAnswer,
  type SyncItem,
  type SyncRequest,
  syncItemSchema,
} from '../../../protocol/club/sync.ts';
import { type Envelope, NewerVersionError } from '../../kit/storage/definition.ts';
import { digestOf } from '../../kit/storage/merging.ts';
import { setAside } from '../../kit/storage/problems.ts';
import { newRecordId } from '../../kit/storage/records.ts';
import type { Store } from '../../kit/storage/versioned.ts';
import type { Ledger, Mark } from './ledger-store.ts';
import { isUnsent, markOf, reconcile } from './reconcile.ts';
import type { Arrival, Shelf } from './shelf.ts';

export type Exchange = (request: SyncRequest) => Promise<SyncAnswer>;

export interface Outcome {
  /** The account has no room for all that is here. */
  readonly isFull: boolean;
  readonly usedBytes: number;
}

/** The browser could not store what the server sent. */
export class NotStoredError extends Error {}

interface Place {
  readonly key: string;
  readonly store: string;
  readonly id: string;
  readonly shelf: Shelf;
}

type Marks = NonNullable<Ledger['sent']>['marks'];

function withMarks(marks: Marks, changes: Marks): Ledger['marks'] {
  const all = Object.entries({ ...marks, ...changes });
  return Object.fromEntries(all.filter((entry): entry is [string, Mark] => entry[1] !== null));
}

/** This browser's copy of an account's data. Every step may be cut short, and is then taken again. */
export class Replica {
  /** As this tab last left it, by which another tab's syncing is noticed. */
  #seen: Ledger;

  constructor(
    private readonly shelves: ReadonlyMap<string, Shelf>,
    private readonly ledger: Store<Ledger>,
    /** Copies have parted, and both are kept. */
    private readonly onParted?: () => void,
  ) {
    this.#seen = ledger.get();
  }

  /** The number of changes that the server lacks. */
  get unsent(): number {
    return this.#unsent().length;
  }

  /** Whether anything is here that was here before signing in. */
  get hasEarlier(): boolean {
    const { earlier = {} } = this.ledger.get();
    return this.#places().some(({ key, shelf, id }) => key in earlier && shelf.find(id));
  }

  /** Takes what the server has and sends what it lacks, until neither is left. */
  async catchUp(account: string, exchange: Exchange): Promise<Outcome> {
    const owner = digestOf(account);
    let isFull = false;
    await this.#prepare();
    this.#askAgainForLost();
    for (;;) {
      await this.#prepare();
      const { device = '', after, reached, sent } = this.#seen;
      // What became of an earlier batch must be known before the next is sent.
      const { changes, marks } = this.#nextBatch(sent || isFull ? [] : this.#unsent());
      const batch = changes.length > 0 ? newRecordId() : undefined;
      if (batch) this.#note({ sent: { batch, after, marks } });
      const answer = await exchange({ device, after, reached, batch, changes });
      if (this.#isOvertaken) continue;
      if (answer.kind !== 'diverged') this.#welcome(owner);
      if (answer.kind === 'diverged') {
        const former = this.#seen.owner;
        if (former !== undefined && former !== owner) this.#putAway(former);
        this.#note({
          device: undefined,
          after: 0,
          reached: 0,
          marks: {},
          sent: undefined,
          earlier: undefined,
        });
      } else if (answer.kind === 'behind') {
        const { taken } = answer;
        if (taken && taken.batch === this.#seen.sent?.batch) this.#confirm(taken.revision);
        else await this.#receive(answer.items, answer.revision);
      } else {
        isFull ||= answer.kind === 'full';
        if (batch && !isFull) this.#confirm(answer.revision);
        else if (this.#seen.sent) this.#note({ sent: undefined });
        if (isFull || this.#nextBatch(this.#unsent()).changes.length === 0)
          return { isFull, usedBytes: answer.usedBytes };
      }
    }
  }

  /** For signing out: erases what the server has, and leaves what it lacks. */
  async withdraw({ keepEarlier }: { keepEarlier: boolean }): Promise<void> {
    if (this.#isOvertaken) await this.#reload();
    const { marks, earlier = {} } = this.#seen;
    const owner = this.unsent > 0 ? this.#seen.owner : undefined;
    const keptMarks: Record<string, Mark> = {};
    const kept = new Map([...this.shelves.values()].map((shelf) => [shelf, new Set<string>()]));
    const restored: Promise<unknown>[] = [];
    for (const { key, shelf, id } of this.#places()) {
      const staysAsItIs = isUnsent(shelf, id, marks[key]);
      const wasHere = keepEarlier && key in earlier && shelf.find(id) !== undefined;
      if (!staysAsItIs && !wasHere) continue;
      kept.get(shelf)?.add(id);
      if (!staysAsItIs && shelf.isValue)
        restored.push(shelf.take([{ id, theirs: shelf.read(earlier[key] as Envelope) }]));
      else if (marks[key]) keptMarks[key] = marks[key];
    }
    // The marks tell a later sign-in what has changed in what stays, and the owner whose that is.
    const isClean = Object.keys({ ...keptMarks, ...this.#seen.foreign }).length === 0;
    if (isClean && !owner) this.ledger.erase();
    else this.#note({ after: 0, marks: keptMarks, earlier: undefined, owner });
    await Promise.all([...restored, ...[...kept].map(([shelf, ids]) => shelf.eraseAllBut(ids))]);
  }

  get #isOvertaken(): boolean {
    this.ledger.refresh();
    return this.ledger.get() !== this.#seen;
  }

  /** Another tab stores what it receives before it notes that, so the stores are now as new as the ledger. */
  async #reload(): Promise<void> {
    this.#seen = this.ledger.get();
    await Promise.all([...this.shelves.values()].map((shelf) => shelf.reload()));
  }

  #note(changes: Partial<Ledger>): void {
    this.#seen = { ...this.#seen, ...changes };
    this.ledger.set(this.#seen);
  }

  /** Every item that is here or on the server. */
  #places(): Place[] {
    const keys = new Set(Object.keys(this.ledger.get().marks));
    for (const [store, shelf] of this.shelves)
      for (const id of shelf.ids()) keys.add(`${store}/${id}`);
    return [...keys].flatMap((key) => {
      const store = key.slice(0, key.indexOf('/'));
      const shelf = this.shelves.get(store);
      return shelf ? { key, store, id: key.slice(store.length + 1), shelf } : [];
    });
  }

  #unsent(): Place[] {
    const { marks, foreign = {} } = this.ledger.get();
    const left = Object.assign({}, ...Object.values(foreign));
    return this.#places().filter(({ key, shelf, id }) =>
      isUnsent(shelf, id, marks[key] ?? (shelf.isValue ? undefined : left[key])),
    );
  }

  async #prepare(): Promise<void> {
    while (this.#isOvertaken) await this.#reload();
    if (!this.#seen.device) this.#note({ device: newRecordId() });
    if (!this.#seen.earlier) {
      const here = this.#places().filter(({ shelf, id }) => shelf.find(id) !== undefined);
      const earlier = here.map(({ key, shelf, id }) => [
        key,
        shelf.isValue ? { version: shelf.version, data: shelf.find(id) } : 0,
      ]);
      this.#note({ earlier: Object.fromEntries(earlier) });
    }
  }

  #askAgainForLost(): void {
    const lost = this.#places().filter(
      ({ shelf, id }) => shelf.find(id) === undefined && shelf.absence(id) === 'lost',
    );
    if (lost.length === 0) return;
    const forgotten = Object.fromEntries(lost.map(({ key }) => [key, null]));
    this.#note({ after: 0, marks: withMarks(this.#seen.marks, forgotten) });
  }

  /** All that is here may be the former owner's, sent or not, and must not reach the next account. */
  #putAway(former: number): void {
    const { foreign, marks } = this.#seen;
    const unsent = new Set(this.#unsent().map(({ key }) => key));
    const own = this.#places().filter(
      ({ key, shelf, id }) => shelf.find(id) !== undefined && (marks[key] || unsent.has(key)),
    );
    const left = own.map(({ key, shelf, id }) => [key, markOf(shelf, shelf.find(id))]);
    this.#note({
      owner: undefined,
      foreign: { ...foreign, [former]: { ...foreign?.[former], ...Object.fromEntries(left) } },
    });
    if (!this.ledger.save()) throw new NotStoredError();
    for (const { shelf } of own) if (shelf.isValue) void shelf.eraseAllBut(new Set());
  }

  #welcome(owner: number): void {
    const { [owner]: left, ...foreign } = this.#seen.foreign ?? {};
    for (const [key, [, , value]] of Object.entries(left ?? {})) {
      const shelf = this.shelves.get(key.slice(0, -1));
      if (shelf && value)
        void shelf.take([{ id: '', theirs: shelf.read(value as Envelope), merges: true }]);
    }
    if (left || this.#seen.owner !== owner) this.#note({ owner, foreign });
  }

  /** Deletions go first and by themselves, since they make room. */
  #nextBatch(unsent: readonly Place[]): { changes: SyncItem[]; marks: Marks } {
    const deleted = unsent.filter(({ shelf, id }) => shelf.find(id) === undefined);
    const changes: SyncItem[] = [];
    const marks: Record<string, Mark | null> = {};
    let total = 0;
    for (const { key, store, id, shelf } of deleted.length > 0 ? deleted : unsent) {
      const data = shelf.find(id);
      const content = data === undefined ? undefined : { version: shelf.version, data };
      const bytes = new TextEncoder().encode(JSON.stringify(content)).length;
      // What the server would refuse stays unsent, and holds up nothing else.
      if (bytes > SYNC_TERMS.itemBytes || !syncItemSchema.safeParse({ store, id, content }).success)
        continue;
      changes.push({ store, id, content });
      marks[key] = content ? markOf(shelf, data) : null;
      total += bytes;
      if (total > SYNC_TERMS.batchBytes || changes.length === SYNC_TERMS.batchItems) break;
    }
    return { changes, marks };
  }

  #confirm(revision: number): void {
    const { sent, after, marks } = this.#seen;
    this.#note({
      sent: undefined,
      after: sent?.after === after ? revision : after,
      reached: revision,
      marks: withMarks(marks, sent?.marks ?? {}),
    });
  }

  async #receive(items: readonly SyncItem[], revision: number): Promise<void> {
    const arrivals = new Map([...this.shelves.values()].map((shelf) => [shelf, [] as Arrival[]]));
    const marks: Record<string, Mark | null> = {};
    for (const { store, id, content } of items) {
      const shelf = this.shelves.get(store);
      if (!shelf) throw new NewerVersionError();
      const key = `${store}/${id}`;
      let theirs: unknown;
      try {
        theirs = content && shelf.read(content);
      } catch (error) {
        if (error instanceof NewerVersionError) throw error;
        if (!setAside(key, JSON.stringify(content))) throw new NotStoredError();
        continue;
      }
      const arrival = reconcile(shelf, id, theirs, this.#seen.marks[key]);
      if (arrival) arrivals.get(shelf)?.push(arrival);
      marks[key] = content ? markOf(shelf, theirs) : null;
    }
    const taking = [...arrivals].filter(([, some]) => some.length > 0);
    const stored = await Promise.all(
      taking.map(([shelf, some]) => shelf.take(some, this.onParted)),
    );
    if (stored.includes(false)) throw new NotStoredError();
    if (this.#isOvertaken) return;
    this.#note({
      sent: undefined,
      after: revision,
      reached: Math.max(this.#seen.reached, revision),
      marks: withMarks(this.#seen.marks, marks),
    });
  }
}
