import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../notation/limits.ts';
import { fenOf, refusalOf } from '../../notation/testing/helpers.ts';
import { movesOf, readOne, sample } from '../testing/helpers.ts';
import { readGames, streamGames } from './read.ts';

const TAG = '[Variant "raumschach"]\n';
const MATE = '1. Aa3 NEb5-Cb4 2. Ac3 NCb4-Ab3#';

const outline = (text) =>
  readGames(text).map(({ game, error }) =>
    game ? game.mainline().length : (error.details.reason ?? error.code),
  );

test('tags, comments, glyphs, clocks and nested variations reach the tree', () => {
  const [{ game, result, notices }, second] = readGames(sample('annotated.pgn'));
  const [first, reply] = game.mainline();
  const variation = first.children[1];
  expect(Object.fromEntries(game.tags)).toMatchObject({
    Event: 'Café "Würfel" open',
    White: 'Müller, J.',
  });
  expect([game.root.comments, first.clockMs, first.comments]).toEqual([
    ['A short game.'],
    300_000,
    [],
  ]);
  expect([reply.nags, reply.comments]).toEqual([[6], ['Too slow, as the race will show.']]);
  expect(variation.children.map(({ move }) => move.san)).toEqual(['NAb1-Ac3', 'Ae2-Ae3']);
  expect([game.current.ply, result, notices, game.outcome()]).toEqual([
    6,
    '1-0',
    [],
    { winner: 'white', reason: 'resignation' },
  ]);
  expect([second.number, second.line, second.game.variant, [...second.game.tags.keys()]]).toEqual([
    2,
    15,
    'hdc',
    ['Event'],
  ]);
});

test('an .rgn file may give the unicorn the figurine of a knight', () => {
  const { game, result, notices } = readOne(sample('figurines.rgn'));
  expect([game.variant, result, notices]).toEqual(['raumschach-classic', '1/2-1/2', []]);
  expect(movesOf(game)).toBe('UBe1-Cd2 Ea4-Ea3 NAb1-Cb2 QDc5-Cc4 QBc1-Cc2 QCc4xCc2');
});

test('a variation that repeats the move played does not take over the main line', () => {
  const { game } = readOne('1. Aa3 (1. Aa3 Ea3) Ee3 2. Aa4');
  expect([movesOf(game), game.current.ply]).toEqual(['Aa2-Aa3 Ee4-Ee3 Aa3-Aa4', 3]);
});

test.each([
  (fen) => `[SetUp "1"]\n[FEN "${fen}"]\n\n`,
  (fen) => `[FEN "${fen}"]`,
  (fen) => `${fen}\n`,
])('a game starts from its position (%#)', (heading) => {
  const fen = fenOf('hdc', 'Ke1-IV ke8-IV pa7-I', 'b - - 0 1');
  const { game, notices } = readOne(`${heading(fen)}23... a5-I 24. Kd1-IV`);
  expect([game.startFen, game.current.ply, notices.length]).toEqual([fen, 2, 1]);
});

describe('results', () => {
  test.each([
    ['1-0', '1-0'],
    ['1–0', '1-0'],
    ['0 : 1', '0-1'],
    ['(0-1)', '0-1'],
    ['1/2-1/2', '1/2-1/2'],
    ['½–½', '1/2-1/2'],
    ['0.5-0.5', '1/2-1/2'],
    ['*', '*'],
    ['', '*'],
  ])('%j is %s', (text, result) => {
    expect(readOne(`1. Aa3 ${text}`).result).toBe(result);
    expect(readOne(`[Result "${text}"]\n1. Aa3`).result).toBe(result);
  });

  test.each([
    [`${MATE} 0-1`, '0-1', []],
    [MATE, '*', []],
    [`${MATE} 1-0`, '1-0', ['result-contradicted']],
    [`[Result "1/2-1/2"]\n${MATE}`, '1/2-1/2', ['result-contradicted']],
    ['[Result "1-0"]\n1. Aa3 0-1', '0-1', ['results-differ']],
    ['[Result "1-0"]\n1. Aa3 *', '1-0', ['results-differ']],
    ['[Result "won"]\n1. Aa3', '*', ['results-differ']],
  ])('%j is kept as recorded', (text, result, codes) => {
    const reading = readOne(TAG + text);
    expect([reading.result, reading.notices.map(({ code }) => code)]).toEqual([result, codes]);
  });
});

describe('several games', () => {
  test.each([
    [`${TAG}1. Aa3 *\n${TAG}1. Aa3 Ee3 *`, [1, 2]],
    [`${TAG}1. Aa3\n${TAG}1. Aa3 Ee3`, [1, 2]],
    [`${TAG}\n${TAG}\n1. Aa3`, [0, 1]],
    ['[Round "1"] 1. Aa3 * [Round "2"] 1. e4-IV e5-IV *', [1, 2]],
    ['1. Aa3 1-0 1. Aa3 Ee3 0-1', [1, 2]],
    ['Aa3 1-0\nAa3 Ee3 0-1', [1, 2]],
    ['1. Aa3 Ee3\n\n1. Aa3', [2, 1]],
    ['Game 1\nAa3 Ee3\n\nGame 2\nAb3', [2, 1]],
    ['Aa3 Ee3\n\nAa4', [3]],
    ['First game\n1. Aa3 Ee3\nSecond game\n1. Aa3', [2, 1]],
    [`${TAG}1. Aa3 {quoting\n\n[Event "x"]\n} Ee3 *`, [2]],
    [`${TAG}1. Aa3 *\n${TAG}1. Aa5 *\n${TAG}1. Aa3 Ee3 *`, [1, 'no-such-move', 2]],
    [`${TAG}1. Aa3 (1. Ab3 *\n${TAG}1. Aa3 *`, ['unclosed-variation', 1]],
    [`${TAG}1. Aa3 {open *\n${TAG}1. Aa3 *\n${TAG}1. Aa3 {shut} Ee3 *`, ['unclosed-comment', 1, 2]],
    [`${TAG}1. Aa3 {open *\n${TAG}1. Aa3 *`, ['unclosed-comment', 1]],
    [`[Event "cut\n${TAG}1. Aa3 *\n${TAG}1. Aa3 *`, ['bad-tag', 1]],
  ])('%j', (text, expected) => expect(outline(text)).toEqual(expected));

  test('text between two games goes to the one that it touches', () => {
    const [first, second] = readGames('1. Aa3 1-0 {Resigned.}\n\n{A rematch.}\n1. Ab3 *');
    expect([first.game.current.comments, second.game.root.comments]).toEqual([
      ['Resigned.'],
      ['A rematch.'],
    ]);
  });

  test('a stream gives a game before the rest of the file has come', async () => {
    function* endless() {
      for (;;) yield `${TAG}1. Aa3 *\n`;
    }
    const games = streamGames(endless());
    expect((await games.next()).value.number).toBe(1);
    await games.return(undefined);
  });
});

describe('errors', () => {
  test('give game, line, move and cause', () => {
    const { error } = readGames(`1. Aa3 *\r\n\r\n${TAG}1. Ac3 {a\nb} Ec3\n2. RAa1-Aa4 *`)[1];
    expect(error.message).toBe(
      'Game 2, line 6, move 2 (White): Illegal move RAa1-Aa4: blocked on Aa2',
    );
    expect(error).toMatchObject({
      code: 'illegal-move',
      details: {
        game: 2,
        line: 6,
        moveNumber: 2,
        side: 'white',
        input: 'RAa1-Aa4',
        reason: 'blocked',
        cells: ['Aa2'],
      },
    });
  });

  test.each([
    ['', 'no-game'],
    ['Dear club,\n\nsee you on Friday.', 'no-game'],
    ['PK\x03\x04\0\0\x08', 'not-text'],
    ['1. e4 Ee3', 'unreadable-move'],
    ['Ax3 Ee3 Aa4', 'unreadable-move'],
    ['1. Aa3 Ee3 2. Ax4', 'unreadable-move'],
    ['1. Aa3 Ee3\n\n2. Ax4 Ex2', 'unreadable-move'],
    ['1 Aa3 Ee3\n2 xyz abc', 'unreadable-move'],
    ['1,not known,Ee3', 'unreadable-move'],
    ['1. Aa3 oops Ee3', 'unreadable-move'],
    ['1. Aa3 Ee3\nthen Aa4 was played', 'unreadable-move'],
    [`${TAG}1. banana *`, 'unreadable-move'],
    [`${TAG}\nbanana split *`, 'unreadable-move'],
    ['1. NAc3', 'ambiguous-move'],
    [`${TAG}1. Aa3 Ee3 2. Aa4 Ee2 3. Aa5`, 'missing-promotion'],
    ['1. Aa2 Ee3', 'no-such-move'],
    ['1. Aa3 (1. Aa5) Ee3', 'no-such-move'],
    [`${MATE} 3. Aa4`, 'king-in-check'],
    ['1. Aa3 Ee3 1-0 2. Aa4', 'moves-after-result'],
    ['1. Aa3 Ee3) 2. Aa4', 'stray-bracket'],
    ['1. Aa3 } Ee3', 'stray-bracket'],
    ['[FEN "5/5 w - -"]\n*', 'size'],
    ['[Variant "Atomic"]\n1. Aa3', 'unknown-variant'],
  ])('%j: %s', (text, cause) => expect(outline(text)).toEqual([cause]));

  test('a bad argument throws', () => {
    expect(refusalOf(() => readGames(42)).code).toBe('invalid-argument');
    expect(refusalOf(() => readGames('1. Aa3', { variant: 'go' })).code).toBe('unknown-variant');
  });
});

describe('limits', () => {
  const shuffle = (plies) => 'NAb1-Cb2 NEb5-Cb4 NCb2-Ab1 NCb4-Eb5\n'.repeat(plies / 4);
  const nested = (depth) => `Aa3 ${'(Ab3 '.repeat(depth)}${')'.repeat(depth)}`;
  const commented = (size) => `Aa3 {${'x'.repeat(size)}}`;

  test('are reached by a game that reads', () => {
    const games = [
      shuffle(LIMITS['game-length']),
      nested(LIMITS.nesting),
      commented(LIMITS['comment-size']),
    ];
    expect(outline(games.map((moves) => `${TAG}${moves} *\n`).join(''))).toEqual([
      LIMITS['game-length'],
      1,
      1,
    ]);
  });

  test.each([
    ['game-length', () => shuffle(LIMITS['game-length'] + 4)],
    ['nesting', () => nested(LIMITS.nesting + 1)],
    ['comment-size', () => commented(LIMITS['comment-size'] + 1)],
    ['comment-size', () => `Aa3 {${'line\n'.repeat(LIMITS['comment-size'] / 4)}}`],
    ['game-size', () => 'x'.repeat(LIMITS['game-size'] + 1)],
    ['game-size', () => `${commented(60_000)}\n`.repeat(100)],
  ])('a game past %s is refused, and the next one is read', (reason, moves) => {
    expect(outline(`${TAG}${moves()} *\n${TAG}1. Aa3 *`)).toEqual([reason, 1]);
  });
});

test.each(['$10 1. Aa3 *', `${TAG}\n$10 1. Aa3 *`])(
  'a glyph before the first move is one: %j',
  (text) => {
    const { root } = readOne(text).game;
    expect([root.nags, root.comments]).toEqual([[10], []]);
  },
);

test.each(['1. Ab2→Ab3 Ed4 → Ed3', '1. Ab2->Ab3 Ed4 -> Ed3'])(
  'arrows stand for dashes: %s',
  (text) => {
    const { game } = readOne(text);
    expect([movesOf(game), game.parseMove('Ab3→Ab4').san]).toEqual(['Ab2-Ab3 Ed4-Ed3', 'Ab3-Ab4']);
  },
);

test.each([
  ['1. Aa3 {a \\} b} Ee3', ['a } b']],
  ['1. Aa3 {a \\} b\nc \\}\nd} Ee3', ['a } b c } d']],
  ['1. Aa3 {C:\\} Ee3 {next}', ['C:\\']],
  ['1. Aa3 {C:\\}\nEe3 *\n\n[Event "}"]\n\n1. Aa3 *', ['C:\\']],
])('a backslash before a brace escapes it only if the comment goes on: %j', (text, comments) => {
  const line = readGames(text)[0].game.mainline();
  expect([line.length, line[0].comments]).toEqual([2, comments]);
});
