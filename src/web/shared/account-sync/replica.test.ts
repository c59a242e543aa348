import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { syncSchema } from '../../../protocol/club/sync.ts';
import { openStorage } from '../../../server/platform/storage/storage.ts';
import { MIGRATIONS } from '../../../server/subjects.ts';
import { exchange } from '../../../server/sync/index.ts';
import { NewerVersionError } from '../../kit/storage/definition.ts';
import { readEntries } from '../../kit/storage/record-database.ts';
import { RecordStore } from '../../kit/storage/records.ts';
import { installFakeStorage } from '../../kit/storage/testing/fake-storage.ts';
import { Store } from '../../kit/storage/versioned.ts';
import { gamesStore } from '../saved-games/games-store.ts';
import { studyStore } from '../studies/study-store.ts';
import { progressStore } from '../teaching/courses/progress-store.ts';
import { ledgerStore } from './ledger-store.ts';
import { Replica } from './replica.ts';
import { shelvesOf } from './shelf.ts';

let database: Awaited<ReturnType<typeof openStorage>>;
let storage: ReturnType<typeof installFakeStorage>;
let count = 0;

beforeAll(async () => {
  database = await openStorage(':memory:', MIGRATIONS);
});
afterAll(() => database.close());
beforeEach(() => {
  storage = installFakeStorage();
});

const overWire = (value) => JSON.parse(JSON.stringify(value));

/** The app's own definitions, under names that no other device shares. */
async function device(account: string, quota?: number) {
  const tag = `device${count++}`;
  const own = ({ definition }) => ({ ...definition, name: `${tag}-${definition.name}` });
  const [games, analyses] = [gamesStore, studyStore].map((store) => new RecordStore(own(store)));
  const [lessons, ledger] = [progressStore, ledgerStore].map((store) => new Store(own(store)));
  await Promise.all([games.ready, analyses.ready]);
  const replica = new Replica(
    shelvesOf(new Map(Object.entries({ games, analyses, lessons }))),
    ledger,
  );
  const self = {
    account,
    name: account,
    tag,
    games,
    analyses,
    lessons,
    replica,
    /** With `fault`, the line breaks at that exchange: before the request arrives, or after. */
    sync(fault?: { at: number; arrives: boolean }) {
      let number = 0;
      return replica.catchUp(self.name, async (request) => {
        const breaks = number++ === fault?.at;
        if (breaks && !fault.arrives) throw new Error('offline');
        const answer = await exchange(
          database,
          self.account,
          syncSchema.parse(overWire(request)),
          quota,
        );
        if (breaks) throw new Error('offline');
        return overWire(answer);
      });
    },
    state: () => ({
      games: Object.fromEntries(games.get().map((game) => [game.id, game])),
      analyses: Object.fromEntries(analyses.get().map((study) => [study.id, study])),
      lessons: lessons.get(),
    }),
    texts: () =>
      analyses
        .get()
        .map(({ pgn }) => pgn)
        .sort(),
  };
  return self;
}

async function twoDevices(quota?: number) {
  const account = `account${count++}`;
  return [await device(account, quota), await device(account, quota)];
}

async function settle(...devices) {
  for (const each of [...devices, ...devices]) await each.sync();
}

const game = (id, moves) => ({
  id,
  startedAt: 0,
  updatedAt: count++,
  variant: 'raumschach',
  moves,
  ply: moves.length,
});
const study = (id, pgn) => ({
  id,
  seenAt: count++,
  edited: true,
  pgn,
  path: [],
  orientation: 'white',
  evaluations: [],
  variant: 'raumschach',
  plies: 0,
});

const steps = fc.array(
  fc.record({
    on: fc.nat(1),
    kind: fc.constantFrom('games', 'analyses'),
    deed: fc.constantFrom(
      'create',
      'extend',
      'extend',
      'look',
      'delete',
      'learn',
      'sync',
      'sync',
      'break',
    ),
    pick: fc.nat(3),
    arrives: fc.boolean(),
  }),
  { minLength: 10, maxLength: 40 },
);

test('two devices that change offline, on a line that breaks, lose nothing, and a deletion stays', async () => {
  // Every deed of a person leaves a word of its own in a record, and the last word names that version.
  const wordsOf = (record): string[] => record.moves ?? record.pgn.split(' ');
  const make = (kind, id, words) =>
    kind === 'games' ? game(id, words) : study(id, words.join(' '));
  const property = fc.asyncProperty(steps, async (deeds) => {
    installFakeStorage();
    const devices = await twoDevices();
    const [written, deleted, learnt] = [new Set<string>(), [] as string[][], [] as string[]];
    for (const { on, kind, deed, pick, arrives } of deeds) {
      const { [kind]: store, lessons, sync } = devices[on];
      const record = store.get()[pick % store.get().length];
      const word = `w${count++}`;
      if (deed === 'sync') await sync();
      else if (deed === 'break')
        await sync({ at: pick % 2, arrives }).catch((error) =>
          expect(error.message).toBe('offline'),
        );
      else if (deed === 'learn') {
        lessons.update(({ hdc = [] }) => ({ hdc: [...hdc, word].sort() }));
        learnt.push(word);
      } else if (deed === 'create' || !record) {
        store.put(make(kind, word, [word]));
        written.add(word);
      } else if (deed === 'extend') {
        store.put(make(kind, record.id, [...wordsOf(record), word]));
        written.add(word);
      } else if (deed === 'look') store.put(make(kind, record.id, wordsOf(record)));
      else {
        store.delete(record.id);
        deleted.push(wordsOf(record));
      }
    }
    await settle(...devices);
    const [first, second] = devices;
    expect(first.state()).toEqual(second.state());
    expect(devices.map(({ replica }) => replica.unsent)).toEqual([0, 0]);
    const left = [...first.games.get(), ...first.analyses.get()].map(wordsOf);
    const accountedFor = new Set([...left.flat(), ...deleted.flat()]);
    expect([...written].filter((word) => !accountedFor.has(word))).toEqual([]);
    expect(first.lessons.get().hdc ?? []).toEqual(learnt.sort());
    expect(left.filter((words) => deleted.some((gone) => gone.join() === words.join()))).toEqual(
      [],
    );
    // No version is kept twice.
    const lastWords = left.map((words) => words.at(-1));
    expect(new Set(lastWords).size).toBe(lastWords.length);
  });
  await fc.assert(property, {
    seed: 26,
    endOnFailure: true,
    numRuns: 50,
  });
});

test('a course that was started over stays so, beside progress made elsewhere', async () => {
  const [phone, laptop] = await twoDevices();
  phone.lessons.set({ hdc: ['a', 'b'] });
  await settle(phone, laptop);
  phone.lessons.set({ hdc: [] });
  laptop.lessons.set({ hdc: ['a', 'b', 'c'] });
  await settle(phone, laptop);
  expect(phone.lessons.get()).toEqual({ hdc: ['c'] });
});

test('signing out erases what was sent, keeps what was not, and deletes nothing elsewhere', async () => {
  const [shared, home] = await twoDevices();
  await shared.sync();
  for (const id of 'abc') home.analyses.put(study(id, id));
  home.lessons.set({ hdc: ['a'] });
  await settle(home, shared);
  shared.analyses.put(study('a', 'a, changed'));
  shared.analyses.delete('b');
  await shared.replica.withdraw({ keepEarlier: false });
  expect([shared.texts(), shared.lessons.get()]).toEqual([['a, changed'], {}]);
  await settle(shared, home);
  expect([shared.texts(), home.texts()]).toEqual(Array(2).fill(['a, changed', 'c']));
  await shared.replica.withdraw({ keepEarlier: false });
  expect([...storage.items.keys()].filter((key) => key.includes(`${shared.tag}-`))).toEqual([]);
  expect(await readEntries(shared.analyses.definition.name)).toEqual([]);
});

test('what was in the browser before signing in can stay', async () => {
  const [shared, home] = await twoDevices();
  shared.analyses.put(study('a', 'the owner’s'));
  shared.lessons.set({ hdc: ['a'] });
  home.analyses.put(study('b', 'the visitor’s'));
  home.lessons.set({ hdc: ['b'] });
  await settle(home, shared);
  expect([shared.replica.hasEarlier, shared.lessons.get()]).toEqual([true, { hdc: ['a', 'b'] }]);
  await shared.replica.withdraw({ keepEarlier: true });
  expect([shared.texts(), shared.lessons.get()]).toEqual([['the owner’s'], { hdc: ['a'] }]);
});

test('records that the browser dropped come back, and so do those that the server lost', async () => {
  const [phone, laptop] = await twoDevices();
  phone.analyses.put(study('a', 'one'));
  await phone.sync();
  await phone.analyses.eraseAllBut(new Set());
  await phone.sync();
  expect(phone.texts()).toEqual(['one']);
  phone.account = `${phone.account} after a restore`;
  laptop.account = phone.account;
  for (const id of 'bc') laptop.analyses.put(study(id, id));
  await settle(laptop, phone);
  expect([phone.texts(), laptop.texts()]).toEqual(Array(2).fill(['b', 'c', 'one']));
});

test('an account whose session just ended leaves nothing to the next, and has it back later', async () => {
  const [[shared, home], [other]] = [await twoDevices(), await twoDevices()];
  const signIn = ({ account, name }) => Object.assign(shared, { account, name });
  other.analyses.put(study('b', 'Bo’s'));
  other.lessons.set({ hdc: ['bo'] });
  shared.analyses.put(study('a', 'sent'));
  await settle(shared, other);
  shared.analyses.put(study('c', 'unsent'));
  shared.lessons.set({ hdc: ['anna'] });
  signIn(other);
  for (let visit = 0; visit < 2; visit++) {
    await settle(shared, other);
    await shared.replica.withdraw({ keepEarlier: false });
    expect([shared.texts(), other.texts(), other.lessons.get()]).toEqual([
      ['sent', 'unsent'],
      ['Bo’s'],
      { hdc: ['bo'] },
    ]);
  }
  signIn(home);
  await settle(shared, home);
  expect([home.texts(), home.lessons.get()]).toEqual([['sent', 'unsent'], { hdc: ['anna'] }]);
});

test('a full account takes nothing more until something is deleted', async () => {
  const [phone, laptop] = await twoDevices(3000);
  phone.analyses.put(study('a', 'a'.repeat(2000)));
  await phone.sync();
  phone.analyses.put(study('b', 'b'.repeat(2000)));
  expect([(await phone.sync()).isFull, phone.replica.unsent]).toEqual([true, 1]);
  phone.analyses.delete('a');
  await settle(phone, laptop);
  expect(laptop.texts()).toEqual(['b'.repeat(2000)]);
});

test('many records go in batches, and one that is too large holds up none', async () => {
  const [phone, laptop] = await twoDevices();
  await phone.games.mergeIn(Array.from({ length: 520 }, (_, index) => game(`g${index}`, [])));
  await phone.analyses.mergeIn([study('huge', 'x'.repeat(2_000_001)), study('a', 'small')]);
  await settle(phone, laptop);
  expect([laptop.games.get().length, laptop.texts(), phone.replica.unsent]).toEqual([
    520,
    ['small'],
    1,
  ]);
});

test('what is damaged on the server is set aside, and what is newer stops the syncing', async () => {
  const [phone] = await twoDevices();
  const put = (after, content) =>
    exchange(database, phone.account, {
      device: 'other',
      after,
      reached: after,
      changes: [{ store: 'games', id: 'g', content }],
    });
  await put(0, { version: 1, data: 'nonsense' });
  await phone.sync();
  expect([...storage.items.values()]).toContain('{"version":1,"data":"nonsense"}');
  await put(1, { version: 99, data: {} });
  await expect(phone.sync()).rejects.toThrow(NewerVersionError);
});
