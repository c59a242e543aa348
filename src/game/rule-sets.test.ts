import { describe, expect, test } from 'vitest';
import { defineVariant } from '../notation/rule-file/define.ts';
import { FLAT_CHESS, MENAGERIE } from '../notation/testing/rule-sets.ts';
import { arrange } from '../rules/testing/arrange.ts';
import { randomRules } from '../rules/testing/random-rules.ts';
import { Game } from './game.ts';
import { parseLinkQuery, writeLineQuery } from './link.ts';
import { readGames } from './pgn/read.ts';
import { writePgn } from './pgn/write.ts';
import { played, randomTree, readOne, treeOf } from './testing/helpers.ts';

const namesake = defineVariant({
  ...MENAGERIE.ref,
  name: 'A "quoted" \\ {name} ]',
  pawn: { ...MENAGERIE.ref.pawn, promotions: 'Q' },
});

test.each([MENAGERIE, namesake, randomRules(5), randomRules(6)])(
  'a game of $name carries its rules in a file and a link',
  (variant) => {
    const game = randomTree(variant, 1, 3);
    const read = readOne(writePgn(game)).game;
    expect([read.rules.key, treeOf(read.root)]).toEqual([variant.key, treeOf(game.root)]);
    const linked = parseLinkQuery(writeLineQuery(game));
    expect([linked.rules.key, linked.fen()]).toEqual([variant.key, game.fen()]);
  },
);

test('only a pawn’s first step doubles', () => {
  const variant = defineVariant({
    format: 'triagonal-rules',
    version: 1,
    id: 'double',
    name: 'Double',
    extends: 'raumschach-classic',
    pawn: { doubleStepRank: 2 },
  });
  const game = played('', variant);
  const targets = game.legalMoves().flatMap(({ from, to }) => (from === 'Ba2' ? to : []));
  expect(targets.sort()).toEqual(['Ba3', 'Ba4', 'Ca2']);
  expect(game.snapshot().reach('Ba2').sort()).toEqual(targets);
});

// Version 0.1 played on with a bishop each, and wrote these.
describe('a game that went on past a position now known to be dead', () => {
  const fen = arrange('raumschach', 'KAa1 BAb3 kEe5 bEb4');
  const ending = { winner: 'black', reason: 'resignation' };

  test('opens whole from its file', () => {
    const { game } = readOne(
      `[Result "0-1"]\n[Variant "raumschach"]\n[SetUp "1"]\n[FEN "${fen}"]\n[Termination "normal"]\n\n1. KAa1-Aa2 KEe5-Ee4 0-1\n`,
    );
    expect([game.current.ply, game.outcome()]).toEqual([2, ending]);
    expect(writePgn(game)).toContain('KEe5-Ee4 0-1');
  });

  test('and from its link', () => {
    const game = parseLinkQuery(
      new URLSearchParams({
        v: '1',
        variant: 'raumschach',
        fen,
        moves: 'Aa1Aa2.Ee5Ee4',
        result: '0-1',
        end: 'resignation',
      }),
    );
    expect([game.current.ply, game.outcome()]).toEqual([2, ending]);
  });
});

test('a single level need not be named, so ordinary chess is read as it is written', () => {
  const game = new Game(FLAT_CHESS, { fen: 'r3k3/1P6/8/3pP3/8/8/8/4K1NR w Kq d6' });
  const moves = ['exd6', 'Kd7', 'bxa8=Q', 'd7d6', 'Nf3-I'].map((move) => game.play(move).san);
  expect(moves).toEqual(['exd6-I e.p.', 'Kd7-I', 'bxa8-I=Q', 'Kxd6-I', 'Nf3-I']);
  const rivals = new Game(FLAT_CHESS, { fen: '4k3/8/8/B7/8/8/8/BN2K3 w - -' });
  expect(['B1c3', 'b1c3'].map((move) => rivals.parseMove(move).from)).toEqual(['a1-I', 'b1-I']);
  expect(() => game.play('hello')).toThrow('such as b2-Ib3-I or Kb3-I');
});

test.each([0, 2])('a rule file indented by %i is named when it is read as a game', (indent) => {
  expect(readGames(JSON.stringify(MENAGERIE.ref, undefined, indent))).toMatchObject([
    { error: { details: { reason: 'rule-file' } } },
  ]);
});
