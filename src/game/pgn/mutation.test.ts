import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TriagonalError } from '../../notation/error.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { Game } from '../game.ts';
import { parseLinkQuery, writeLineQuery } from '../link.ts';
import { played, readOne, sample, treeOf } from '../testing/helpers.ts';
import { readGames } from './read.ts';
import { writePgn } from './write.ts';

const SETTINGS = { seed: 5125, numRuns: 500 };
const FILES = ['annotated.pgn', 'figurines.rgn', 'notes.txt', 'layers.txt'].map(sample);
const PUNCTUATION = [...'{}()[]";%$*-=.,:#!?|/\\\n\r\0'];
const SCRAPS = [
  ...PUNCTUATION,
  ' ',
  '\n\n',
  '1.',
  '0-0',
  '1-0',
  'Aa3',
  'x',
  'Q',
  'IV',
  '♘',
  '[FEN "',
  '[Variant "hdc"]',
  '[%clk 9:9:9]',
  '&#1114112;',
];

const edits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.oneof(fc.constantFrom('', ...SCRAPS), fc.string({ unit: 'binary', maxLength: 2 })),
  ),
  { minLength: 1, maxLength: 4 },
);

function mutated(...texts) {
  return fc.tuple(fc.constantFrom(...texts), edits).map(([original, changes]) =>
    changes.reduce((text, [at, cut, scrap]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + scrap + text.slice(start + cut);
    }, original),
  );
}

function expectGamesOrCodedErrors(file) {
  const readings = readGames(file);
  expect(readings.length).toBeGreaterThan(0);
  for (const { game, error, number } of readings) {
    if (game) {
      expect(treeOf(readOne(writePgn(game)).game.root)).toEqual(treeOf(game.root));
    } else {
      expect(error).toBeInstanceOf(TriagonalError);
      if (error.code !== 'no-game')
        expect([error.details.game, error.details.line > 0]).toEqual([number, true]);
    }
  }
}

test('mutated text gives games that can be saved, or located errors', () => {
  fc.assert(fc.property(mutated(...FILES), expectGamesOrCodedErrors), SETTINGS);
});

test('so do mutated bytes', () => {
  const flips = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(
      fc.constantFrom(...FILES),
      fc.constantFrom('utf8', 'utf16le', 'latin1'),
      flips,
      (text, encoding, changes) => {
        const bytes = Buffer.from(text, encoding);
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        expectGamesOrCodedErrors(bytes);
      },
    ),
    { ...SETTINGS, numRuns: 200 },
  );
});

test('no stray mark makes a move vanish without a word', () => {
  const moves = '1. Ab3 Ed3\n2. Ab4 {a race} Ed2\n3. Ab5=Q Ed1=U';
  const silent = [];
  for (const heading of ['', '[Variant "raumschach"]\n']) {
    const { game } = readOne(heading + moves);
    for (const mark of PUNCTUATION) {
      for (let at = 0; at <= moves.length; at++) {
        const text = heading + moves.slice(0, at) + mark + moves.slice(at);
        const readings = readGames(text);
        const isTold = readings.some(
          ({ error, notices }) => error || notices.some(({ code }) => code !== 'variant-assumed'),
        );
        if (!isTold && readings[0].game.fen() !== game.fen()) silent.push(text);
      }
    }
  }
  expect(silent.join('\n\n')).toBe('');
});

test.each([
  ...SCRAPS,
  '[a "',
  '\\"',
  '" ',
  '{a\n[a "b"]\n',
  'Aa3 - ',
  'Aa3;',
  '(Aa3)',
  '* ',
  '* a ',
  '1 ',
  '{}',
  '[a b]',
])('a long run of %j ends', (scrap) => {
  for (const start of ['', '1. Aa3 ', '[Event "'])
    expect(
      readGames(start + scrap.repeat(6000 / scrap.length)).every(
        ({ game, error }) => game || error.code,
      ),
    ).toBe(true);
});

test.each([
  ['position strings', [VARIANTS.hdc.start], (fen) => new Game('hdc', { fen }).legalMoves()],
  ['moves', ['Ng1-IVf3-IV+', 'e4-IV', 'O-O-Oz'], (move) => new Game('hdc').play(move)],
  ['links', [writeLineQuery(played('Aa3 Ee3 Aa4'))], parseLinkQuery],
])('mutated %s are taken or refused with a code', (_, texts, use) => {
  fc.assert(
    fc.property(mutated(...texts), (text) => {
      try {
        use(text);
      } catch (error) {
        expect(error).toBeInstanceOf(TriagonalError);
      }
    }),
    { ...SETTINGS, numRuns: 500 },
  );
});
