import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name)),
].filter((path) => path.endsWith('.md'));

const proseOf = (page) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

const LINKS = PAGES.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test('every link leads to a file and a heading', () => {
  const isBroken = ({ target, anchor }) =>
    !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect(LINKS.filter(isBroken)).toEqual([]);
});

test('every page is linked from another', () => {
  const isLinked = (path) => LINKS.some(({ page, target }) => target === path && page !== path);
  expect(PAGES.filter((page) => page !== 'README.md' && !isLinked(page))).toEqual([]);
});
