import { beforeEach, expect, test, vi } from 'vitest';
import { writeEntries } from '../kit/storage/record-database.ts';
import { installFakeStorage } from '../kit/storage/testing/fake-storage.ts';
import { appSource } from '../kit/testing/app-source.ts';
// The browser's storage and an export, after using most screens of 0.2. Never edit it.
import written from './testing/written-by-0.2.json';

async function openApp() {
  vi.resetModules();
  await import('./stores.ts');
  const stores = await (await import('../kit/storage/registry.ts')).allStores();
  const { useStorageProblems } = await import('../kit/storage/problems.ts');
  expect(useStorageProblems.getState()).toEqual({});
  return { stores, ...(await import('../shared/backup/backup.ts')) };
}

/** What has changed its shape since. */
const MIGRATED = {
  'house-rules-draft': { draft: written.backup.stores['house-rules-draft'].data.draft },
  'new-game': {
    variant: 'raumschach',
    opponent: 'computer',
    side: 'white',
    computer: { level: 2 },
  },
  // Scores have another unit.
  analyses: written.backup.stores.analyses.data.map((study) => ({
    ...study,
    evaluations: study.evaluations.map(({ moves }) => ({ moves })),
  })),
};

function expectAllOf02(stores) {
  for (const [name, { data }] of Object.entries(written.backup.stores)) {
    const expected = MIGRATED[name] ?? data;
    expect({ [name]: stores.get(name).get() }).toMatchObject({ [name]: expected });
  }
}

beforeEach(() => void installFakeStorage());

test('the list has every store in the app', async () => {
  const definitions = appSource().match(/(?<!function )\bdefine(Store|Records)[<(]/g);
  expect((await openApp()).stores.size).toBe(definitions?.length);
});

test('what 0.2 stored opens whole, still signed in, and an export signs nobody in', async () => {
  for (const [key, text] of Object.entries(written.localStorage)) localStorage.setItem(key, text);
  for (const entry of written.entries) await writeEntries([entry]);
  const { stores, writeBackup } = await openApp();
  expectAllOf02(stores);
  const { name, token } = JSON.parse(written.localStorage['triagonal-session']);
  expect(stores.get('session').get()).toEqual({ name, token });
  expect(await writeBackup({ withSecrets: true })).not.toContain(token);
});

test('what 0.2 exported imports whole, and once however often', async () => {
  const { stores, importBackup } = await openApp();
  for (let time = 0; time < 2; time++)
    await importBackup(new Blob([JSON.stringify(written.backup)]));
  expectAllOf02(stores);
});
