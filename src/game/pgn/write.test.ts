import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fenOf } from '../../notation/testing/helpers.ts';
import { VARIANT_IDS } from '../../variants/built-in.ts';
import { played, randomTree, readOne, sample, treeOf } from '../testing/helpers.ts';
import { gameResult } from './ending.ts';
import { readGames } from './read.ts';
import { writePgn } from './write.ts';

const MATE = 'Aa3 NEb5-Cb4 Ac3 NCb4-Ab3';
const AWKWARD = [
  '}',
  '{',
  '"',
  '\\',
  '"]',
  '\n',
  '\r\n',
  ' ',
  '  ',
  '\t',
  '\0',
  '\u00a0',
  '\u2028',
  '\ud800',
  '”',
  '&#125;',
  ';',
  '%',
  '1-0',
  '[%clk 0:01:00]',
  '[Event "x"]',
  'word',
];
const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 2 })),
  maxLength: 30,
  size: 'max',
});

const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];

test('clean PGN is written as it was read', () => {
  const text = sample('annotated.pgn');
  expect(
    readGames(text)
      .map(({ game }) => writePgn(game))
      .join(''),
  ).toBe(`${text}\n`);
});

test('a set-up position keeps its move numbers', () => {
  const fen = fenOf('raumschach', 'KAa1 QAb1 kEe4', 'b - - 3 40');
  const text = writePgn(played('KEe5 KAa2', 'raumschach', fen));
  expect(text).toContain(`[SetUp "1"]\n[FEN "${fen}"]\n\n40... KEe4-Ee5 41. KAa1-Aa2 *`);
});

test.each([
  [{ winner: 'black', reason: 'resignation' }, '0-1'],
  [{ winner: undefined, reason: 'agreement' }, '1/2-1/2'],
  [{ winner: 'white', reason: 'timeout' }, '1-0'],
  [{ winner: undefined, reason: 'timeout' }, '1/2-1/2'],
  [{ winner: 'white', reason: 'abandoned' }, '1-0'],
  [{ winner: undefined, reason: 'aborted' }, '*'],
])('the ending %j reads back', (outcome, result) => {
  const game = played('Aa3');
  game.end(outcome);
  game.undo();
  const copy = readOne(writePgn(game));
  expect([copy.game.outcome(), copy.result, copy.game.tags.size]).toEqual([outcome, result, 0]);
});

test('the result is that of the main line, wherever the game stands', () => {
  const game = played(MATE);
  game.undo();
  expect([gameResult(game), game.current.ply]).toEqual(['0-1', 3]);
});

test('a recorded result beats the board, but lapses when the game goes on', () => {
  expect(gameResult(readOne(`${MATE} 1-0`).game)).toBe('1-0');
  expect(gameResult(readOne(MATE).game)).toBe('0-1');
  const { game } = readOne('1. Aa3 1-0');
  game.play('Ee3');
  expect(gameResult(game)).toBe('*');
});

test('an adjudicated result is given by tags', () => {
  const game = played('Aa3');
  game.tags.set('Result', '1-0').set('Termination', 'adjudication').set('Variant', 'hdc');
  expect(writePgn(game)).toContain(
    '[Result "1-0"]\n[Variant "raumschach"]\n[Termination "adjudication"]\n\n1. Aa2-Aa3 1-0',
  );
});

test('no tag name can break the file or hide another', () => {
  const game = played('');
  game.tags.set('a"]\n[b', '1').set('a b', '2').set('', '3');
  expect([...readOne(writePgn(game)).game.tags]).toEqual([
    ['a_b', '1'],
    ['a_b_', '2'],
    ['_', '3'],
  ]);
});

test.each(VARIANT_IDS)('annotated trees of %s read back the same, whatever their text', (id) => {
  const notes = fc.record({
    comments: fc.array(anyText, { maxLength: 2 }),
    startingComments: fc.array(anyText, { maxLength: 1 }),
    nags: fc.uniqueArray(fc.nat(255), { maxLength: 2 }),
    clockMs: fc.option(
      fc.oneof(
        fc.nat(1e9),
        fc.nat(4000).map((seconds) => 1000 * seconds),
      ),
      { nil: undefined },
    ),
  });
  fc.assert(
    fc.property(
      fc.nat(1e6),
      anyText,
      fc.array(notes, { minLength: 8, maxLength: 8 }),
      (seed, text, annotations) => {
        const game = randomTree(id, seed, 5);
        const nodes = nodesOf(game.root).slice(1);
        for (const [index, annotation] of annotations.entries())
          Object.assign(nodes[(seed + 7 * index) % nodes.length], annotation);
        game.root.comments.push(text);
        game.tags.set('Annotator', text);
        const copy = readOne(writePgn(game));
        expect([treeOf(copy.game.root), copy.game.tags, copy.notices]).toEqual([
          treeOf(game.root),
          game.tags,
          [],
        ]);
      },
    ),
    { seed: 5125, numRuns: 20 },
  );
});
