import { afterEach, expect, it, vi } from 'vitest';

const FIRST_VERSION =
  '{"version":1,"data":{"mode":"both","axis":"rank","layout":"one","confirmTouch":true,"aids":{"covered":false,"previews":true,"threats":true,"attackers":false,"classes":true,"escapes":true,"promotion":true}}}';

afterEach(() => vi.unstubAllGlobals());

it('opens preferences that the first version stored', async () => {
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => (key === 'triagonal:board' ? FIRST_VERSION : null),
  });
  const { preferencesStore } = await import('./preferences-store.ts');
  const { data } = JSON.parse(FIRST_VERSION);
  expect(preferencesStore.get()).toEqual({
    ...data,
    figurines: false,
    aids: { ...data.aids, recede: true, neighbours: true },
  });
});
