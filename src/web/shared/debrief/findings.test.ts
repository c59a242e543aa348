import { expect, test } from 'vitest';
import { Searcher } from '../../../engine/searcher.ts';
import { Game } from '../../../game/game.ts';
import { debrief } from './findings.ts';
import { parseRetryQuery, retryPath } from './retry-link.ts';

const searcher = new Searcher();
const search = async (request) => searcher.search(request);

function gameOf(moves: string) {
  const game = new Game();
  for (const move of moves.split(' ')) game.play(move);
  return game;
}

test('the winner is praised for the mate, and the loser retries the move that allowed it', async () => {
  const game = gameOf('Aa2Aa3 Eb5Cb4 Ac2Ac3 Cb4Ab3');
  expect((await debrief(game, 'black', search)).praise).toEqual({ kind: 'mate', move: 2 });
  const { retry } = await debrief(game, 'white', search);
  expect(retry).toMatchObject({ move: 2, played: { move: { uci: 'Ac2Ac3' } } });

  const linked = parseRetryQuery(retryPath({ ...retry, returnTo: '/play/a' }).split('?')[1]);
  expect(linked).toMatchObject({ best: retry.best, returnTo: '/play/a' });
  expect(linked.played.before.fen()).toBe(retry.played.before.fen());
});

test('a piece that was won is named', async () => {
  const game = gameOf('Aa2Aa3 Ee4Ee3 Bc1Dc3 Ec4Dc3');
  const { praise } = await debrief(game, 'black', search);
  expect(praise).toEqual({ kind: 'capture', role: 'queen', move: 2 });
});
