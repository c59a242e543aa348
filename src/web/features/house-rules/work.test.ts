import { beforeEach, expect, test, vi } from 'vitest';
import { VARIANTS } from '../../../variants/built-in.ts';
import { installFakeStorage } from '../../kit/storage/testing/fake-storage.ts';
import { rename, startFrom } from './draft/draft.ts';

const named = (name) => rename(startFrom(VARIANTS.raumschach, name), name);
let storage: ReturnType<typeof installFakeStorage>;

async function openTab() {
  vi.resetModules();
  const work = await import('./work.ts');
  const { unsavedDraftsStore: drafts } = await import('./draft/draft-store.ts');
  const { rulesStore: rules } = await import('../../shared/rule-sets/rules-store.ts');
  await (await import('../../kit/i18n/language.ts')).loadTexts();
  await Promise.all([drafts.ready, rules.ready]);
  const unsaved = () =>
    drafts
      .get()
      .map(({ draft }) => draft.name)
      .sort();
  return {
    ...work,
    unsaved,
    saved: () =>
      rules
        .get()
        .map(({ file }) => file.name)
        .sort(),
  };
}

beforeEach(() => {
  storage = installFakeStorage();
});

test('a draft outlasts a link and a reload, but not the undoing of all its changes', async () => {
  const tab = await openTab();
  tab.edit(named('Mine'));
  tab.open(VARIANTS.hdc);
  tab.edit(named('Slip'));
  tab.undo();
  expect((await openTab()).unsaved()).toEqual(['Mine']);
});

test('so does a draft of version 1', async () => {
  const stored = { version: 1, data: { draft: named('Old'), savedId: 'x' } };
  storage.setItem('triagonal:house-rules-draft', JSON.stringify(stored));
  const tab = await openTab();
  tab.open(VARIANTS.hdc);
  expect(tab.unsaved()).toEqual(['Old']);
});

test('two tabs that change one draft each keep theirs', async () => {
  const first = await openTab();
  first.edit(named('Shared'));
  const second = await openTab();
  second.edit(named('Second'));
  await vi.waitFor(() => expect(first.unsaved()).toEqual(['Second']), 60_000);
  first.edit(named('First'));
  expect(first.unsaved()).toEqual(['First', 'Second']);
});

test('saving replaces a rule set only when told to', async () => {
  const tab = await openTab();
  for (const replaces of [false, false, true]) {
    tab.edit(named('Zoo'));
    tab.save(replaces ? tab.savedAs('Zoo') : undefined);
  }
  expect([tab.saved(), tab.unsaved()]).toEqual([['Zoo', 'Zoo 2'], []]);
});
