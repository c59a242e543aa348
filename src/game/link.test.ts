import { expect, test } from 'vitest';
import { fenOf, refusalOf } from '../notation/testing/helpers.ts';
import { VARIANT_IDS } from '../variants/built-in.ts';
import { isLinkQuery, parseLinkQuery, writeLineQuery, writePositionQuery } from './link.ts';
import { gameResult } from './pgn/ending.ts';
import { movesOf, played, randomTree, readOne } from './testing/helpers.ts';

const VERSION_1 =
  'v=1&variant=raumschach&fen=4k/5/5/5/5%7C5/5/5/5/5%7C5/5/5/5/5%7C5/5/5/5/5%7C5/2P2/5/5/K4+w+-+-+0+9&moves=Ac4Ac5q.Ee5Ee4&ply=1&result=1-0&end=resignation&white=J%C3%BCrgen+%26+Co';

test('a link of version 1 opens, and is written the same', () => {
  const game = parseLinkQuery(`?${VERSION_1}&review=1`);
  expect([movesOf(game), game.current.ply, game.tags.get('White')]).toEqual([
    'Ac4-Ac5=Q KEe5-Ee4',
    1,
    'Jürgen & Co',
  ]);
  expect(game.mainline()[1].ending).toEqual({ winner: 'white', reason: 'resignation' });
  expect(writeLineQuery(game)).toBe(VERSION_1);
});

test('a position survives the fragment of a URL', () => {
  const fen = fenOf('hdc', 'Ke1-IV ke8-IV Pe5-IV pd5-IV', 'w - d6-IV 0 30');
  const { hash } = new URL(`https://example.org/#/editor?${writePositionQuery('hdc', fen)}`);
  expect(parseLinkQuery(hash.split('?')[1]).fen()).toBe(fen);
});

test('a result with no known reason is kept', () => {
  expect(gameResult(parseLinkQuery(writeLineQuery(readOne('1. Aa3 0-1').game)))).toBe('0-1');
});

test.each(VARIANT_IDS)('a link to a variation of %s opens at its position', (id) => {
  const game = randomTree(id, 5, 3);
  game.undo();
  const copy = parseLinkQuery(writeLineQuery(game));
  expect([copy.history(), copy.redo()]).toEqual([game.history(), game.redo()]);
});

test.each([
  ['', 'invalid-link', 'link-damaged'],
  ['v=2&variant=hdc', 'invalid-link', 'link-version'],
  ['v=1', 'invalid-link', 'link-damaged'],
  ['v=1&variant=go', 'unknown-variant', undefined],
  ['v=1&variant=hdc&fen=8/8', 'invalid-fen', 'fields'],
  ['v=1&variant=raumschach&moves=Aa2Aa5', 'illegal-move', 'unreachable'],
  ['v=1&variant=raumschach&moves=Aa2Aa3&ply=2', 'invalid-link', 'link-damaged'],
  ['v=1&variant=raumschach&end=fun', 'invalid-link', 'link-damaged'],
  [`v=1&variant=hdc&moves=${'x.'.repeat(50_001)}`, 'limit-exceeded', 'game-length'],
])('bad link %# is refused', (query, code, reason) => {
  const error = refusalOf(() => parseLinkQuery(query));
  expect([error.code, error.details.reason]).toEqual([code, reason]);
});

test('other queries are not taken for links', () => {
  expect([writeLineQuery(played('')), 'review=1', ''].map(isLinkQuery)).toEqual([
    true,
    false,
    false,
  ]);
});
