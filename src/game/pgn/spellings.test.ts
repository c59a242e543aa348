import { describe, expect, test } from 'vitest';
import { movesOf, readOne, sample } from '../testing/helpers.ts';
import { readGames, streamGames } from './read.ts';
import { writePgn } from './write.ts';

const RACE = 'Ab2-Ab3 Ed4-Ed3 Ab3-Ab4 Ed3-Ed2 Ab4-Ab5=Q';
const LAYERS = 'c4-II h6-VII c5-II b5-II cxb6-II e.p. axb6-II';

const codesOf = ({ notices }) =>
  notices.map(({ code }) => code).filter((code) => code !== 'variant-assumed');

test.each([
  'Ab3 Ed3 Ab4 Ed2 Ab5=Q',
  'Ab3\nEd3\nAb4\nEd2\nAb5Q',
  'Ab3 Ed3\n\nAb4 Ed2\n\nAb5Q',
  '1.Ab3 Ed3 2.ab3–ab4 Ed2 3.Ab5(Q)',
  '1. Ab3 1... Ed3 2. Ab4 2. ... Ed2 3 . Ab5=Q.',
  '1. Ab3\n1… Ed3\n2. Ab4\n2…Ed2\n3. Ab5=Q',
  '1.\nAb3\nEd3\n2.\nAb4\nEd2\n3.\nAb5=Q',
  '1) Ab3 Ed3\n2) Ab4 Ed2\n3) Ab5=Q',
  '1: Ab3, Ed3, 2: Ab4, Ed2, 3: Ab5=Q',
  '1. Ab3 2. Ed3 3. Ab4 4. Ed2 5. Ab5=Q',
  '1. Ab3 Ed3; 2. Ab4 Ed2; 3. Ab5=Q;',
  'Move;White;Black\n1;Ab3;Ed3\n2;Ab4;Ed2\n3;Ab5=Q;',
  '"Move","White","Black"\n"1","Ab3","Ed3"\n"2","Ab4","Ed2"\n"3","Ab5=Q",""',
  '    White   Black\n    -----   -----\n 1  Ab3     Ed3\n 2  Ab4     Ed2\n 3  Ab5=Q   —',
  'Nr.\tWeiß\tSchwarz\n1\tAb3\tEd3\n2\tAb4\tEd2\n3\tAb5=Q',
  '| # | White | Black |\n|---|---|---|\n| 1 | Ab3 | Ed3 |\n| 2 | Ab4 | Ed2 |\n| 3 | Ab5=Q | |',
  '> 1. Ab3 Ed3\n>\n> 2. Ab4 Ed2\n> 3. Ab5=Q',
  '- 1. Ab3 Ed3\n- 2. Ab4 Ed2\n- 3. Ab5=Q',
  '* 1. Ab3 Ed3\n* 2. Ab4 Ed2\n* 3. Ab5=Q',
  '• Ab3 Ed3\n• Ab4 Ed2\n• Ab5=Q',
  '**1. Ab3 Ed3** 2. **Ab4** Ed2 3. Ab5=Q*',
  '[pgn]1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q[/pgn]',
  '```pgn\n1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q\n```',
  '1. Ab2 - Ab3 Ed4 – Ed3 2. Ab3- Ab4 Ed3 -Ed2 3. P Ab4 -\nAb5 = Q +',
  '1. Ab2-Ab3 - Ed4-Ed3 2. Ab3 - Ab4 - Ed3 - Ed2 3. Ab5 (Q)',
  '1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5 Q',
  '\u200b1.\u00a0Ab3\u2003Ed3\u200e 2.\tAb4\fEd2 3. Ab5=Q\0\0\n\x1a',
  '% exported\n1. Ab3 ; the flank\nEd3 2. Ab4 Ed2 3. Ab5=Q',
])('%j is the same game', (text) => {
  const reading = readOne(text);
  expect([movesOf(reading.game), codesOf(reading)]).toEqual([RACE, []]);
});

test.each([
  '1. C2-II - C4-II H6–VII 2. c5-ii b5II 3. cxb6-II ep axb6-II',
  '1. c4 - II h6 - VII 2. c4 - II - c5 - II b5-II 3. c5-II x b6-II\ne.p. a7-II:b6-II',
  '1. c4 II h6 VII 2. c5 II b5 II 3. cxb6 II axb6 II',
  '1. c4-II h6-VII 2. c5-II b5-II 3. cxb6-II (e.p.) axb6-II',
  '1. c4-II h6-VII 2. c5-II b5-II 3. cxb6-II e. p. axb6-II',
  'c2-IIc4-II h7-VIIh6-VII c4-IIc5-II b7-IIb5-II c5-IIb6-II a7-IIb6-II',
])('%j is the same game of layers', (text) => {
  expect(movesOf(readOne(text).game)).toBe(LAYERS);
});

test('castling with zeros is no result', () => {
  const { game, result } = readOne(
    '1. Ngf3-IV Ngf6-IV 2. g3-IV g6-IV 3. Bf1-IVg2-IV Bf8-IVg7-IV 4. 0-0 0–0 1-0',
  );
  expect([movesOf(game).endsWith('O-O O-O'), result]).toEqual([true, '1-0']);
});

describe('text outside braces is kept as a comment, with a notice', () => {
  test.each([
    'Friday game, board 2',
    '14.03.2026',
    '1. Runde',
    'Smith - Jones 1-0',
    'The Ab3 opening (again)',
    'Ab3 opening, second try',
    '# Game 1',
    'Room B2',
    '(casual game)',
    '赤阜会枫',
    'A. N. vs B. C.',
    '[Diagram]',
    '3D chess',
    '"Best" game',
    '2026 club final',
  ])('the title %j', (title) => {
    for (const gap of ['\n', '\n\n']) {
      const reading = readOne(`${title}${gap}1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q`);
      expect([movesOf(reading.game), reading.game.root.comments, codesOf(reading)]).toEqual([
        RACE,
        [title],
        ['text-as-comment'],
      ]);
    }
  });

  test.each([
    ['Moves: 1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q', '*'],
    ['1. Ab3 Ed3\nNow it is a race.\n2. Ab4 Ed2 3. Ab5=Q', '*'],
    ['1. Ab3 Ed3 (0:05) 2. Ab4 Ed2 3. Ab5=Q', '*'],
    ['1. Ab3 Ed3 (too slow) 2. Ab4 Ed2 3. Ab5=Q', '*'],
    ['1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q 1-0 Black resigns', '1-0'],
    ['1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q\nBlack resigns, 1:0', '1-0'],
    ['1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q resigns 1-0', '1-0'],
    ['1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q\n\nRegards', '*'],
  ])('%j', (text, result) => {
    const reading = readOne(text);
    expect([movesOf(reading.game), reading.result, codesOf(reading)]).toEqual([
      RACE,
      result,
      ['text-as-comment'],
    ]);
  });
});

test.each([
  ['1. Ab3 - Ed3 2. Ab4 Ed2 3. Ab5=Q', 'moves-split'],
  ['1. Ab3 Ed3    3. Ab5=Q\n2. Ab4 Ed2', 'moves-reordered'],
  ['1. Ab3 Ed3 3. Ab4 Ed2 4. Ab5=Q', 'move-number-differs'],
  ['1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q ; Ed1=Q', 'moves-in-comment'],
  ['1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q {open Ed1=Q {closed}', 'moves-in-comment'],
  ['[Round "1"]\n[Round "2"]\n1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5=Q', 'tag-repeated'],
])('%j can be read two ways, and says so', (text, code) => {
  const reading = readOne(text);
  expect([movesOf(reading.game), codesOf(reading)]).toEqual([RACE, [code]]);
});

describe('lists without numbers, parted by blank lines', () => {
  const summary = (text) =>
    readGames(text).map((reading) => [
      reading.number,
      reading.line,
      ...(reading.error
        ? [reading.error.code]
        : [reading.game.current.ply, reading.result, ...codesOf(reading)]),
    ]);

  test('are several games when they do not replay as one', () => {
    expect(summary(`${RACE}\n\nAb3 Ed3 Ab5\n\n${RACE} 1-0\n\n1. Ac3`)).toEqual([
      [1, 1, 5, '*'],
      [2, 3, 'illegal-move'],
      [3, 5, 5, '1-0', 'lists-split'],
      [4, 7, 1, '*'],
    ]);
  });

  test('are one game, with a notice, when both readings replay', () => {
    expect(summary('Ab3 Ed3\n\nAc3 Ec3')).toEqual([[1, 1, 4, '*', 'lists-joined']]);
  });

  test('are one bad game when the parts are no games either', () => {
    expect(summary('Ab3 Ed3\n\nAb4 Ed2\n\nAb1')).toEqual([[1, 1, 'illegal-move']]);
  });
});

test.each([
  ['Ab3!', [1]],
  ['Ab3 ??', [4]],
  ['Ab3⁉', [5]],
  ['Ab3(?!)', [6]],
  ['Ab3$2 $18', [2, 18]],
  ['Ab3 ±', [16]],
  ['Ab3+-', [18]],
  ['Ab3 =', [10]],
])('the marks of %s are glyphs', (move, nags) => {
  expect(
    readOne(`1. ${move} Ed3`)
      .game.mainline()
      .map((node) => node.nags),
  ).toEqual([nags, []]);
});

test.each([
  ['[White "Bo \\"B\\" \\\\ Li"]', 'White', 'Bo "B" \\ Li'],
  ['[White "Bo "B" Li"]', 'White', 'Bo "B" Li'],
  ['[White “Bo Li”]', 'White', 'Bo Li'],
  ['[White „Bo Li“]', 'White', 'Bo Li'],
  ["[White 'Bo Li']", 'White', 'Bo Li'],
  ['[White "“Bo” [Li] {x}"]', 'White', '“Bo” [Li] {x}'],
  ['  [ white   "Bo Li" ]  ', 'White', 'Bo Li'],
  ['[White: "Bo Li"', 'White', 'Bo Li'],
  ['[White"Bo Li\0"]', 'White', 'Bo Li'],
  ['[Round 3]', 'Round', '3'],
  ['[Source "C:\\games\\"]', 'Source', 'C:\\games\\'],
  ['[White Elo "1500"]', 'White_Elo', '1500'],
  ['[Eröffnung-2 ""]', 'Eröffnung-2', ''],
  ['[__proto__ "x"]', '__proto__', 'x'],
])('the tag %s', (line, name, value) => {
  expect([...readOne(`${line}\n1. Ab3`).game.tags]).toEqual([[name, value]]);
});

describe('however a file is saved', () => {
  const text = sample('annotated.pgn') + sample('notes.txt');
  const summary = (readings) =>
    readings.map(({ game, line, error }) => [line, game ? writePgn(game) : error.message]);
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  const windows1252 = (content) => Buffer.from(content.replaceAll('–', '\x96'), 'latin1');

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
    ['UTF-16LE', utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16BE', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16LE without a BOM', utf16(text)],
    ['UTF-16BE without a BOM', utf16(text).swap16()],
    ['Windows-1252', windows1252(text)],
    [
      'two encodings joined',
      Buffer.concat([Buffer.from(sample('annotated.pgn')), windows1252(sample('notes.txt'))]),
    ],
  ])('%s reads the same, whole or byte by byte', async (_, bytes) => {
    const expected = summary(readGames(text));
    expect(expected).toHaveLength(3);
    expect(summary(readGames(bytes))).toEqual(expected);
    const streamed = [];
    for await (const reading of streamGames([...bytes].map((byte) => Uint8Array.of(byte))))
      streamed.push(reading);
    expect(summary(streamed)).toEqual(expected);
  });

  test('Windows-1252 is a guess, and says so', () => {
    expect(codesOf(readOne(windows1252('1. Ab2–Ab3')))).toEqual(['encoding-assumed']);
  });
});
