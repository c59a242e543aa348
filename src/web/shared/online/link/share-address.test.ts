import { expect, test } from 'vitest';
import { shareAddress } from './share-address.ts';

test.each([
  ['http://localhost:5125/#/online', {}, 'http://localhost:5125/#/g', 'this-computer'],
  ['http://[::1]:5125/', {}, 'http://[::1]:5125/#/g', 'this-computer'],
  [
    'http://127.0.0.1:5125/',
    { networkUrl: 'http://192.168.1.7:5125' },
    'http://192.168.1.7:5125/#/g',
    'this-network',
  ],
  [
    'http://127.0.0.1:5125/',
    { publicUrl: 'https://chess.test/play/' },
    'https://chess.test/play/#/g',
    'anyone',
  ],
  ['http://den.test:5125/', {}, 'http://den.test:5125/#/g', 'anyone'],
])('from %s with %j', (page, reach, url, reaches) => {
  expect(shareAddress('/g', reach, page)).toMatchObject({ url, reaches });
});

test('games and tournaments are shared as pages that a chat program can read', () => {
  const [id, page] = ['0123456789abcdef', 'https://chess.test/play/#/online'];
  expect(shareAddress(`/online/${id}`, {}, page).url).toBe(`https://chess.test/play/game/${id}`);
  expect(shareAddress(`/online/tournaments/${id}`, {}, page, 'de').url).toBe(
    `https://chess.test/play/tournament/${id}?lang=de`,
  );
});
