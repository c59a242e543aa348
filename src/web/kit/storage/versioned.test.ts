import { beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { useStorageProblems } from './problems.ts';
import { installFakeStorage } from './testing/fake-storage.ts';
import { readableItems, Store } from './versioned.ts';

const KEY = 'triagonal:list';
let storage: ReturnType<typeof installFakeStorage>;

const openTab = () =>
  new Store<string[]>({
    name: 'list',
    version: 2,
    initial: [],
    schema: z.array(z.string()),
    salvage: readableItems(z.string()),
    migrate: (data) => String(data).split(','),
    merge: (current, imported) => [...new Set([...current, ...imported])],
  });
const problems = () => Object.values(useStorageProblems.getState());
const stored = () => JSON.parse(storage.getItem(KEY) ?? 'null')?.data;

beforeEach(() => {
  storage = installFakeStorage();
  useStorageProblems.setState({}, true);
});

test('a value is stored with its version and read back', () => {
  openTab().set(['a']);
  expect(storage.getItem(KEY)).toBe('{"version":2,"data":["a"]}');
  expect(openTab().get()).toEqual(['a']);
});

test('an older version is migrated', () => {
  storage.setItem(KEY, '{"version":1,"data":"a,b"}');
  expect(openTab().get()).toEqual(['a', 'b']);
});

test('two tabs keep each other’s changes', () => {
  const [first, second] = [openTab(), openTab()];
  first.update((list) => [...list, 'a']);
  second.update((list) => [...list, 'b']);
  expect(stored()).toEqual(['a', 'b']);
});

test('a newer version is never written over', () => {
  storage.setItem(KEY, '{"version":3,"data":{}}');
  const store = openTab();
  store.set(['a']);
  expect(store.get()).toEqual(['a']);
  expect(storage.getItem(KEY)).toBe('{"version":3,"data":{}}');
  expect(problems()).toEqual(['newer']);
});

test.each(['{"version":2,"da', 'null', '', '{"data":[]}', '{"version":2,"data":[1]}'])(
  'damaged text %j is set aside, and the store goes on',
  (text) => {
    storage.setItem(KEY, text);
    openTab().set(['a']);
    expect([...storage.items.values()]).toContain(text);
    expect(stored()).toEqual(['a']);
    expect(problems()).toEqual(['damaged']);
  },
);

test('one damaged item does not take the others with it', () => {
  const text = '{"version":2,"data":["a",1,"b"]}';
  storage.setItem(KEY, text);
  expect([openTab().get(), stored(), problems()]).toEqual([['a', 'b'], ['a', 'b'], ['damaged']]);
  expect([...storage.items.values()]).toContain(text);
});

test('damage while a tab is open is repaired from its memory', () => {
  const store = openTab();
  store.set(['a']);
  storage.setItem(KEY, 'oops');
  store.refresh();
  expect(stored()).toEqual(['a']);
});

test('damaged text with no room to be set aside stays until it is discarded', () => {
  storage.setItem(KEY, 'x'.repeat(60));
  storage.quota = 100;
  const store = openTab();
  store.set(['a']);
  expect(storage.getItem(KEY)).toBe('x'.repeat(60));
  store.discardDamaged();
  store.save();
  expect(stored()).toEqual(['a']);
  expect(problems()).toEqual([]);
});

test('with storage full, a change stays in memory and is saved once there is room', () => {
  const store = openTab();
  store.set(['a']);
  storage.quota = 0;
  store.set(['a', 'b']);
  expect([store.get(), stored(), problems()]).toEqual([['a', 'b'], ['a'], ['full']]);
  storage.quota = Infinity;
  openTab().set(['a', 'c']);
  store.save();
  expect([stored(), problems()]).toEqual([['a', 'c', 'b'], []]);
});

test('without any storage, the store works in memory', () => {
  vi.stubGlobal('localStorage', undefined);
  const store = openTab();
  store.set(['a']);
  expect([store.get(), problems()]).toEqual([['a'], ['blocked']]);
});
