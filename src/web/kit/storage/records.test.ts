import { beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { digestOf } from './merging.ts';
import { useStorageProblems } from './problems.ts';
import { readEntries, writeEntries } from './record-database.ts';
import { RecordStore } from './records.ts';
import { installFakeStorage } from './testing/fake-storage.ts';

let storage: ReturnType<typeof installFakeStorage>;
let name: string;
let count = 0;

async function openTab() {
  const store = new RecordStore({
    name,
    version: 2,
    schema: z.object({ id: z.string(), text: z.string() }),
    touchedAt: ({ id }) => -id.charCodeAt(0),
    work: ({ text }) => text,
  });
  await store.ready;
  await store.save();
  return store;
}

const texts = (store) => store.get().map(({ text }) => text);
const problems = () => Object.values(useStorageProblems.getState());
const writeEarlier = (...data) =>
  storage.setItem(`triagonal:${name}`, JSON.stringify({ version: 1, data }));

beforeEach(() => {
  vi.useRealTimers();
  name = `notes${count++}`;
  storage = installFakeStorage();
  useStorageProblems.setState({}, true);
});

test('each record is an entry of its own, and nothing stays in localStorage', async () => {
  const store = await openTab();
  store.put({ id: 'a', text: 'one' });
  store.put({ id: 'b', text: 'two' });
  await store.save();
  expect(await readEntries(name)).toMatchObject([{ id: 'a', version: 2 }, { id: 'b' }]);
  expect([storage.length, texts(await openTab())]).toEqual([0, ['one', 'two']]);
});

test('a change that never reached the database is there after a reload', async () => {
  const store = await openTab();
  const database = indexedDB;
  vi.stubGlobal('indexedDB', { open: () => new IDBOpenDBRequest() });
  store.put({ id: 'a', text: 'last move' });
  vi.stubGlobal('indexedDB', database);
  expect(await readEntries(name)).toEqual([]);
  expect(texts(await openTab())).toEqual(['last move']);
  expect([storage.length, (await readEntries(name)).length]).toEqual([0, 1]);
});

test('tabs follow each other, and keep both of two changes at the same moment', async () => {
  const [first, second] = [await openTab(), await openTab()];
  const both = () => [first, second].map((tab) => texts(tab).sort());
  first.put({ id: 'a', text: 'one' });
  await vi.waitFor(() => expect(texts(second)).toEqual(['one']), 60_000);
  second.put({ id: 'a', text: 'two' });
  await vi.waitFor(() => expect(both()).toEqual([['two'], ['two']]), 60_000);
  first.put({ id: 'a', text: 'first' });
  second.put({ id: 'a', text: 'second' });
  await vi.waitFor(() => expect(both()).toEqual(Array(2).fill(['first', 'second'])), 60_000);
  await Promise.all([first.save(), second.save()]);
  expect((await openTab()).get()).toEqual(
    expect.arrayContaining([...first.get(), ...second.get()]),
  );
});

test('a database that does not answer is reported, and its records come when it does', async () => {
  await writeEntries([
    { store: name, id: 'a', version: 2, revision: 1, data: { id: 'a', text: 'one' } },
  ]);
  const store = await openTab();
  await writeEntries([
    { store: name, id: 'b', version: 2, revision: 1, data: { id: 'b', text: 'two' } },
  ]);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const loading = store.load();
  vi.advanceTimersByTime(4000);
  await loading;
  expect([texts(store), problems()]).toEqual([['one'], ['silent']]);
  vi.useRealTimers();
  await vi.waitFor(() => expect([texts(store), problems()]).toEqual([['one', 'two'], []]), 60_000);
});

test('a deleted record does not come back from a tab that had not heard of it', async () => {
  (await openTab()).put({ id: 'a', text: 'one' });
  const [first, second] = [await openTab(), await openTab()];
  first.delete('a');
  for (const text of ['two', 'three']) second.put({ id: 'a', text });
  await Promise.all([first.save(), second.save()]);
  expect(texts(await openTab())).toEqual([]);
  await vi.waitFor(() => expect([texts(first), texts(second)]).toEqual([[], []]), 60_000);
  await first.prepareImport({ version: 2, data: [{ id: 'a', text: 'imported' }] })();
  expect(texts(await openTab())).toEqual(['imported']);
});

test('what is damaged or newer is reported, and never written over', async () => {
  const entries = [
    { store: name, id: 'a', version: 2, revision: 1, data: { id: 'a' } },
    { store: name, id: 'b', version: 3, revision: 1, data: { id: 'b', text: 'later' } },
  ];
  await writeEntries(entries);
  const store = await openTab();
  for (const id of 'abc') store.put({ id, text: id });
  await store.save();
  expect([texts(store), problems()]).toEqual([['c'], ['damaged', 'newer']]);
  expect((await readEntries(name)).slice(0, 2)).toEqual(entries);
});

test('a change that fits nowhere is reported, and stored once there is room', async () => {
  const store = await openTab();
  storage.quota = 0;
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  store.put({ id: 'a', text: 'one' });
  expect([await store.save(), texts(store), problems()]).toEqual([false, ['one'], ['full']]);
  put.mockRestore();
  expect([await store.save(), problems(), texts(await openTab())]).toEqual([true, [], ['one']]);
});

test('the list of 0.1 is moved once, and only when the database has it', async () => {
  writeEarlier({ id: 'a', text: 'one' });
  const database = indexedDB;
  vi.stubGlobal('indexedDB', undefined);
  expect([texts(await openTab()), storage.length]).toEqual([['one'], 1]);
  vi.stubGlobal('indexedDB', database);
  expect(texts(await openTab())).toEqual(['one']);
  await vi.waitFor(() => expect(storage.length).toBe(0), 60_000);
  expect(texts(await openTab())).toEqual(['one']);
});

test('what 0.2 copied from that list, and then changed or deleted, does not come back', async () => {
  writeEarlier(...[...'abc'].map((id) => ({ id, text: id })));
  const entry = (id, data) => ({
    store: name,
    id,
    version: 2,
    revision: 2,
    data,
    origin: { digest: digestOf(id) },
  });
  await writeEntries([entry('a', { id: 'a', text: 'changed' }), entry('b', undefined)]);
  expect(texts(await openTab())).toEqual(['changed', 'c']);
});
