import { describe, expect, test } from 'vitest';
import { movesOf, played, readOne } from '../testing/helpers.ts';
import { readGames } from './read.ts';
import { writePgn } from './write.ts';

const tagged = (moves, variant = 'raumschach') => `[Variant "${variant}"]\n\n${moves}`;
const codesOf = ({ notices }) => notices.map(({ code }) => code);
const nagsOf = ({ game }) => game.mainline().map(({ nags }) => nags);
const errorOf = (file) => readGames(file)[0].error;

const NULL_MOVES = ['--', '–', '-', 'Z0', '0000', '@@@@', 'null', '(null)', 'pass', '--!'];

describe('a null move', () => {
  test.each(NULL_MOVES)('%s is refused in the main line, for either side', (pass) => {
    const refusal = { reason: 'null-move', moveNumber: 2 };
    expect(errorOf(tagged(`1. QCc1 QCc5 2. ${pass} QCc3 *`)).details).toMatchObject({
      ...refusal,
      side: 'white',
    });
    expect(errorOf(tagged(`1. QCc1 QCc5 2. Aa3 ${pass} 3. QCc3 *`)).details).toMatchObject({
      ...refusal,
      side: 'black',
    });
  });

  test.each(['QCc1 QCc5 -- QCc3', '1. QCc1 {wait} --', '1. QCc1 1... -- 2. QCc3'])(
    '%s is refused',
    (file) => {
      expect(errorOf(file).details.reason).toBe('null-move');
    },
  );

  test('in a variation, the rest is kept as a comment', () => {
    const reading = readOne(
      tagged('1. QCc1 (1. Aa3 -- 2. Aa4 {threat} (2. Ab3) Ee3) QCc5 (1... -- 2. QCc3) *'),
    );
    const [main, other] = reading.game.root.children;
    expect(movesOf(reading.game)).toBe('QBc1-Cc1 QDc5-Cc5');
    expect(other).toMatchObject({ comments: ['-- 2. Aa4 threat (2. Ab3) Ee3'], children: [] });
    expect(main.children).toMatchObject([{ comments: ['1... -- 2. QCc3'] }]);
    expect(codesOf(reading)).toEqual(['null-move', 'null-move']);
  });

  test.each([
    '1. Aa3 -- Ee3 2. Ab3',
    '1. Aa2 -- Aa3 Ee4 -- Ee3 2. Ab3',
    '1 - Aa3 Ee3\n2 - Ab3 -',
    '1. Aa3 Ee3 - 2. Ab3',
    '1. Aa3 {so} 1. -- Ee3 2. Ab3',
    '1. Aa3 Ee3 2. Ab3\n--\n',
  ])('the dashes of %j are none', (file) => {
    expect(movesOf(readOne(file).game)).toBe('Aa2-Aa3 Ee4-Ee3 Ab2-Ab3');
  });
});

describe('N', () => {
  test.each([
    ['1. Aa3 Ee3 2. Ab3 Ed3 N 3. Ae3', 3],
    ['1. Aa3 Ee3 2. Ab3 Ed3N 3. Ae3', 3],
    ['1. Aa3 Ee3 2. Ab3 Ed3 (N) 3. Ae3', 3],
    ['1. Aa3 Ee3 2. Ab3 Ed3 {new} N 3. Ae3', 3],
    ['1. Aa3 Ee3 2. Ab3 N Ed3 3. Ae3', 2],
    ['1. Aa3 Ee3 2. Ab3 TN Ed3 3. Ae3', 2],
  ])('marks a novelty in %s', (moves, ply) => {
    const reading = readOne(tagged(moves));
    expect(movesOf(reading.game)).toBe('Aa2-Aa3 Ee4-Ee3 Ab2-Ab3 Ed4-Ed3 Ae2-Ae3');
    expect(nagsOf(reading)).toEqual([0, 1, 2, 3, 4].map((at) => (at === ply ? [146] : [])));
  });

  test('is still the knight where that is legal', () => {
    const promotion = readOne(tagged('1. Ab3 Ed3 2. Ab4 Ed2 3. Ab5 N'));
    expect(promotion.game.current).toMatchObject({ move: { promotion: 'knight' }, nags: [] });
    expect(errorOf(tagged('1. Aa3=N')).details.reason).toBe('bad-promotion');
  });

  test('says so where it may be either', () => {
    const reading = readOne(tagged('1. Aa3 N Ea3'));
    expect(reading.game.current.move.piece).toBe('knight');
    expect(codesOf(reading)).toEqual(['knight-or-novelty']);
  });
});

describe('German letters', () => {
  test.each([
    [tagged('1. SAb1-Cb2 SEb5-Cb4 2. EBb1-Cc2'), 'NAb1-Cb2 NEb5-Cb4 UBb1-Cc2'],
    ['1. Ab3 Ed3 2. Ab4 Dc3 3. Ab5=D', 'Ab2-Ab3 Ed4-Ed3 Ab3-Ab4 Dc4-Dc3 Ab4-Ab5=Q'],
    ['1. Sf3-IV Sf6-IV', 'Nf3-IV Nf6-IV'],
    ['1. e4-IV e5-IV 2. Lc4-IV De7-IV', 'e4-IV e5-IV Bc4-IV Qe7-IV'],
  ])('are read in %j', (file, moves) => {
    const reading = readOne(file);
    expect(movesOf(reading.game)).toBe(moves);
    expect(codesOf(reading)).toContain('german-letters');
  });

  test('leave D to the duke where English letters replay, or Q is the queen', () => {
    const roles = (moves) =>
      readOne(tagged(moves, 'hdc'))
        .game.mainline()
        .map(({ move }) => move.piece);
    expect(roles('1. e4-IV e5-IV 2. De2-IV').at(-1)).toBe('duke');
    expect(roles('1. e4-IV e5-IV 2. De2-IV Qe7-IV 3. Sf3-IV').slice(2)).toEqual([
      'duke',
      'queen',
      'knight',
    ]);
  });

  test('do not hide a later illegal move', () => {
    expect(errorOf(tagged('1. SAb1-Cb2 SEb5-Cb4 2. Aa2-Aa5')).details.moveNumber).toBe(2);
  });
});

test.each([
  ['raumschach', '0-0'],
  ['hdc', '0-0'],
  ['hdc', '0:0'],
  ['hdc', '0 - 0'],
])('a double forfeit in %s, written %s, has no moves and no winner', (variant, mark) => {
  const [forfeit, next] = readGames(
    `[Result "${mark}"]\n${tagged(mark, variant)}\n\n${tagged('1. Aa3 *')}`,
  );
  expect([movesOf(forfeit.game), forfeit.result, codesOf(forfeit)]).toEqual([
    '',
    '*',
    ['double-forfeit'],
  ]);
  expect(writePgn(forfeit.game)).toContain('[Termination "double forfeit"]');
  expect(movesOf(next.game)).toBe('Aa2-Aa3');
});

describe('Jocly', () => {
  test('plays Classic, unless a variant is named', () => {
    const file = '[JoclyGame "raumschach"]\n\n1. Aa2-Aa3';
    expect(readOne(file).game.variant).toBe('raumschach-classic');
    expect(readOne(`[Variant "raumschach"]\n${file}`).game.variant).toBe('raumschach');
  });

  test.each([0, 2])('a JSON save, indented by %i, is named as such', (indent) => {
    const save = { playedMoves: [{ f: 1, t: 6, c: null, a: '' }], game: 'raumschach' };
    expect(readGames(JSON.stringify(save, undefined, indent))).toMatchObject([
      { error: { details: { reason: 'jocly-save' } } },
    ]);
  });
});

test.each([
  ['1. Aa2 Aa3 Ee4 Ee3 2. NAb1 Cb2', 'Aa2-Aa3 Ee4-Ee3 NAb1-Cb2'],
  ['e2-IV e4-IV\ne7-IV e5-IV', 'e4-IV e5-IV'],
])('cells parted by a space are one move in %j', (file, moves) => {
  const reading = readOne(file);
  expect(movesOf(reading.game)).toBe(moves);
  expect(codesOf(reading)).toEqual(['variant-assumed', 'moves-joined']);
});

test('a wrong move is not joined to the next', () => {
  expect(errorOf(tagged('1. Aa2 Ee3')).details).toMatchObject({ moveNumber: 1, side: 'white' });
  expect(errorOf(tagged('1. Aa3 Ee4 2. Ee3')).details).toMatchObject({
    moveNumber: 1,
    side: 'black',
  });
});

test('no written line is longer than 79 characters, or starts like a tag', () => {
  for (let padding = 1; padding < 70; padding++) {
    const game = played('Aa3');
    const comment = `${'x'.repeat(padding)} [%eval 0.31] ${'[%cal] '.repeat(25)}%`;
    game.current.comments.push(comment);
    const pgn = writePgn(game);
    for (const line of pgn.split('\n\n')[1].split('\n')) expect(line).toMatch(/^[^[%].{0,78}$/);
    expect(readOne(pgn).game.current.comments).toEqual([comment]);
  }
});

test.each([undefined, null, '1. Aa3', {}])('writePgn(%j) names what it takes', (value) => {
  expect(() => writePgn(value)).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
});
