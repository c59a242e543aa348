import { expect, it } from 'vitest';
import { ROUTES } from './screens.ts';
import { SECTIONS, sectionOf } from './sections.ts';

const routes = ROUTES.map(({ pattern }) => pattern);

it('has at most five entries, and a screen for each of their tabs', () => {
  expect(SECTIONS.length).toBeLessThanOrEqual(5);
  const paths = SECTIONS.flatMap(({ path, pages }) => [path, ...pages.map((it) => `/${it}`)]);
  expect(routes).toEqual(expect.arrayContaining(paths));
});

it('lights an entry on every screen but the settings', () => {
  expect(routes.filter((path) => !sectionOf(path))).toEqual(['/settings']);
});

it('still has every address of release 0.2', () => {
  const released = `/ /play /play/:id /games /house-rules /learn /learn/:course/:step /drills
    /drills/:variant/:drill /endings /progress /handbook /handbook/:variant /handbook/:variant/:page
    /puzzles /puzzles/:variant/:id /analysis /editor /solver /problem /settings /online /online/:id
    /online/account /online/archive /online/ladder /online/players/:name /online/tournaments
    /online/tournaments/:id /online/tournaments/:id/wall`;
  expect(routes).toEqual(expect.arrayContaining(released.split(/\s+/)));
});
