import { beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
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
    compare: (a, b) => a.id.localeCompare(b.id),
    earlierContent: ({ text }) => text,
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

test('tabs follow each other, and agree after changes at the same moment', async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.put({ id: 'a', text: 'first' });
  second.put({ id: 'a', text: 'second' });
  await Promise.all([first.save(), second.save()]);
  const stored = texts(await openTab());
  await vi.waitFor(() => expect([texts(first), texts(second)]).toEqual([stored, stored]));
});

test('a deleted record does not come back from a tab that had not heard of it', async () => {
  (await openTab()).put({ id: 'a', text: 'one' });
  const [first, second] = [await openTab(), await openTab()];
  first.delete('a');
  for (const text of ['two', 'three']) second.put({ id: 'a', text });
  await Promise.all([first.save(), second.save()]);
  expect(texts(await openTab())).toEqual([]);
  await vi.waitFor(() => expect([texts(first), texts(second)]).toEqual([[], []]));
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

test('an open tab of the earlier version loses nothing, and undoes nothing', async () => {
  const list = [...'abcd'].map((id) => ({ id, text: id }));
  writeEarlier(...list);
  const store = await openTab();
  expect(store.earlierList.get()).toEqual(list);
  for (const id of 'bc') store.put({ id, text: `${id} here` });
  store.delete('d');
  expect(store.earlierList.get()).toEqual(list.slice(0, 3));
  for (const text of ['there', 'there again']) {
    writeEarlier({ id: 'a', text }, list[1], { id: 'c', text }, list[3]);
    expect(texts(await openTab())).toEqual([text, 'b here', 'c here', text]);
  }
});

test('the earlier list goes a month after its last change, if the database has it', async () => {
  writeEarlier({ id: 'a', text: 'one' });
  await openTab();
  const after = (days) => vi.setSystemTime(vi.getRealSystemTime() + days * 24 * 3600_000);
  after(29);
  await openTab();
  expect(storage.length).toBe(1);
  after(31);
  const database = indexedDB;
  vi.stubGlobal('indexedDB', undefined);
  expect([texts(await openTab()), storage.length]).toEqual([['one'], 1]);
  vi.stubGlobal('indexedDB', database);
  expect([texts(await openTab()), storage.length]).toEqual([['one'], 0]);
});
