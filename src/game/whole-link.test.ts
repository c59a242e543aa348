import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { refusalOf } from '../notation/testing/helpers.ts';
import { MENAGERIE } from '../notation/testing/rule-sets.ts';
import { Game } from './game.ts';
import { toBase64Url } from './link.ts';
import { writePgn } from './pgn/write.ts';
import { movesOf, readOne } from './testing/helpers.ts';
import { parseAnyLinkQuery, writeLinkQuery } from './whole-link.ts';

const ANNOTATED =
  '[Event "Süd & Nord"]\n\n{Intro} 1. Aa3 $1 {Sharp [%cal GAa3Aa4]} (1. Ab3 {Or} Ea3 (1... Eb3)) Ee3 1-0';

test.each([
  [
    'v=1&variant=raumschach&moves=Aa2Aa3.Eb5Cb4.Ac2Ac3&ply=2&result=0-1&end=resignation&white=Zo%C3%AB+%26+Co&black=Bob',
    'Aa2-Aa3 NEb5-Cb4 Ac2-Ac3',
  ],
  ['v=1&variant=hdc&moves=e2-IVe4-IV.e7-IVe5-IV', 'e4-IV e5-IV'],
  [
    'v=1&variant=raumschach-classic&fen=4k/P4/5/5/5%7C5/5/5/5/5%7C5/5/5/5/5%7C5/5/5/5/5%7C5/5/5/5/K4+w+-+-+3+20&moves=Ea4Ea5u',
    'Ea4-Ea5=U',
  ],
])('a link that 0.1 wrote opens, and is written the same: %s', (query, moves) => {
  const game = parseAnyLinkQuery(query);
  expect([movesOf(game), writeLinkQuery(game)]).toEqual([moves, query]);
});

test('a link of version 2 carries the whole tree, and the place in it', () => {
  const { game } = readOne(ANNOTATED);
  game.goTo(game.root.children[1].children[1]);
  const query = writeLinkQuery(game);
  expect(query).toMatch(/^v=2&ply=2&via=0-1\.1-1&pgn=[\w-]+$/);
  const opened = parseAnyLinkQuery(query);
  expect([writePgn(opened), opened.fen()]).toEqual([writePgn(game), game.fen()]);
});

test('both versions carry a rule file', () => {
  const game = new Game(MENAGERIE);
  game.play(game.legalMoves()[0]);
  for (const comments of [[], ['Bold.']]) {
    game.current.comments = comments;
    const opened = parseAnyLinkQuery(writeLinkQuery(game));
    expect([opened.rules.key, writePgn(opened)]).toEqual([MENAGERIE.key, writePgn(game)]);
  }
});

test('a link that is cut short or altered says so', () => {
  const query = writeLinkQuery(readOne(ANNOTATED).game);
  const bad = [query.slice(0, -1), query.slice(0, -40), 'v=2', 'v=2&pgn=%25', `${query}&via=9-1`];
  for (const text of [...bad, query.replace('ply=2', 'ply=7')])
    expect(
      refusalOf(() => parseAnyLinkQuery(text)),
      text,
    ).toMatchObject({ code: 'invalid-link' });
});

test('a link that unpacks to more than a game may hold is refused', () => {
  const packed = toBase64Url(deflateSync(new Uint8Array(20_000_000)));
  expect(() => parseAnyLinkQuery(`v=2&pgn=${packed}`)).toThrow('longer than 5,000,000 characters');
});

test.each([
  ['1. Aa3 * ', 'link-damaged'],
  [' ', 'link-damaged'],
  ['()', 'game-length'],
  ['[A "1"][A "2"]', 'game-length'],
])('a link that unpacks to %j over and over is refused', (text, reason) => {
  const packed = toBase64Url(deflateSync(strToU8(text.repeat(4_000_000 / text.length))));
  expect(refusalOf(() => parseAnyLinkQuery(`v=2&pgn=${packed}`)).details.reason).toBe(reason);
});
