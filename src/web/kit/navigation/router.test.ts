import { expect, test } from 'vitest';
import { matchPath, parseHash } from './router.ts';

test.each([
  ['', '/', ''],
  ['#/', '/', ''],
  ['#games/', '/games', ''],
  ['#/?v=1&fen=5/5|5', '/', 'v=1&fen=5/5|5'],
  ['#/analysis?white=Who?', '/analysis', 'white=Who?'],
])('%j is a path and a query', (hash, path, query) => {
  expect(parseHash(hash)).toEqual({ path, query });
});

test('a pattern gives its parameters, even badly escaped ones', () => {
  expect(matchPath('/play/:id', '/play/a%20b')).toEqual({ id: 'a b' });
  expect(matchPath('/play/:id', '/play/%')).toEqual({ id: '%' });
  expect(matchPath('/play/:id', '/play')).toBeUndefined();
  expect(matchPath('/play/:id', '/games/a')).toBeUndefined();
});
