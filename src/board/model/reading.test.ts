import { describe, expect, it } from 'vitest';
import { Game } from '../../game/game.ts';
import { Snapshot } from '../../game/snapshot.ts';
import { randomFractions } from '../../rules/random.ts';
import { VARIANT_IDS } from '../../variants/built-in.ts';
import { position } from '../testing/positions.ts';
import { aidMarks, DEFAULT_AIDS, NO_AIDS } from './aids.ts';
import { complete } from './completion.ts';
import { motionsBetween } from './motions.ts';
import { toggleShape } from './overlay.ts';
import { premoveCells, targetsOf } from './targets.ts';

const START = Snapshot.fromFen('raumschach');
const BARE = { ...NO_AIDS, promotion: false };

describe('targets', () => {
  it('tells quiet moves, captures and covered cells apart', () => {
    const snapshot = position('raumschach', 'KBe1 RAc1 nAc4 rAe2 kEa5');
    const targets = targetsOf(snapshot, 'Ac1', 'move', DEFAULT_AIDS);
    expect(targets.get('Ac3')).toMatchObject({ capture: false, covered: false });
    expect(targets.get('Ac2')).toMatchObject({ capture: false, covered: true });
    expect(targets.get('Ac4')).toMatchObject({ capture: true, covered: false });
    expect(targets.has('Ac5')).toBe(false);
  });

  it('sees cover through the cell that the piece leaves', () => {
    const snapshot = position('raumschach', 'KEa1 RAc3 rAc5 kEe5');
    expect(targetsOf(snapshot, 'Ac3', 'move', DEFAULT_AIDS).get('Ac1')?.covered).toBe(true);
  });

  it('counts en passant as a capture', () => {
    const snapshot = position('hdc', 'Ke1-IV Pd5-V pd7-IV ke8-I', 'black').after('d5-IV');
    expect(targetsOf(snapshot, 'd5-V', 'move', DEFAULT_AIDS).get('d6-IV')?.capture).toBe(true);
  });

  it('marks the step that ends a pawn’s chance, where the rules have one', () => {
    const ending = (snapshot: Snapshot) =>
      [...targetsOf(snapshot, 'Bc2', 'move', DEFAULT_AIDS)].filter(([, it]) => it.endsPromotion);
    expect(ending(START).map(([cell]) => cell)).toEqual(['Cc2']);
    expect(ending(Snapshot.fromFen('raumschach-classic'))).toEqual([]);
  });

  it('shows a lone piece’s reach in a position that is not legal', () => {
    expect(targetsOf(position('raumschach', 'NCc3'), 'Cc3', 'move', NO_AIDS).size).toBe(24);
  });
});

it.each(VARIANT_IDS)('in %s, any reply could have been a premove, and each move slides', (id) => {
  const random = randomFractions(11);
  const game = new Game(id);
  for (let ply = 0; ply < 40 && !game.outcome(); ply++) {
    const before = game.snapshot();
    const legal = before.legalMoves();
    const captures = legal.filter(({ captured }) => captured);
    const pool = captures.length > 0 && random() < 0.4 ? captures : legal;
    const { from, to } = game.play(pool[Math.floor(random() * pool.length)]);
    const after = game.snapshot();
    expect(motionsBetween(before, after)).toContainEqual({ from, to });
    expect(motionsBetween(after, before)).toContainEqual({ from: to, to: from });
    for (const reply of after.legalMoves().filter((it, index) => it.captured || index % 16 === 0)) {
      expect(premoveCells(before, reply.from), reply.san).toContain(reply.to);
    }
  }
});

it('slides both pieces of a castling and a promoting pawn, but nothing in a jump', () => {
  const home = position('hdc', 'Ke1-IV Rh1-IV Pa7-I ke8-IV').with({ castling: 'K' });
  expect(motionsBetween(home, home.after('O-O'))).toHaveLength(2);
  expect(motionsBetween(home, home.after('a8-I=D'))).toEqual([{ from: 'a7-I', to: 'a8-I' }]);
  expect(motionsBetween(home, Snapshot.fromFen('hdc'))).toEqual([]);
});

describe('aids', () => {
  it('finds attacked and undefended pieces', () => {
    const snapshot = position('raumschach', 'KAa1 NAb1 RCc3 BCa1 rCc5 rAb5 kDd5');
    const marks = Object.fromEntries(aidMarks(snapshot, { ...BARE, threats: true }));
    expect(marks).toMatchObject({
      Ab1: { threat: 'attacked' },
      Cc3: { threat: 'attacked' },
      Ab5: { threat: 'undefended' },
    });
    const loose = position('raumschach', 'KAa1 NCc3 rCc5 kEe5');
    expect(aidMarks(loose, { ...BARE, threats: true })).toContainEqual([
      'Cc3',
      { threat: 'hanging' },
    ]);
  });

  it('explains each neighbour of a king in check, and the free ones are its legal moves', () => {
    const snapshot = position('raumschach', 'KAb1 PAb2 rAe1 kEe5');
    const marks = new Map(aidMarks(snapshot, { ...BARE, escapes: true }));
    const free = [...marks].filter(([, it]) => it.escape?.kind === 'free').map(([cell]) => cell);
    expect(marks.size).toBe(11);
    expect(marks.get('Ab2')?.escape?.kind).toBe('own');
    expect(marks.get('Aa1')?.escape).toEqual({
      kind: 'covered',
      by: { side: 'black', role: 'rook' },
    });
    expect(free.sort()).toEqual(
      snapshot
        .legalMoves()
        .map(({ to }) => to)
        .sort(),
    );
  });

  it('colours four classes that a unicorn never leaves', () => {
    const marks = new Map(aidMarks(START, { ...BARE, classes: true }));
    const sizes = [0, 1, 2, 3].map(
      (it) => [...marks.values()].filter((m) => m.cellClass === it).length,
    );
    expect(sizes).toEqual([35, 30, 30, 30]);
    for (const [cell, { cellClass }] of marks) {
      for (const to of position('raumschach', `U${cell}`).reach(cell)) {
        expect(marks.get(to)?.cellClass).toBe(cellClass);
      }
    }
  });
});

describe('completion', () => {
  const written = (snapshot: Snapshot, text: string) =>
    complete(snapshot, text).moves.map(({ san }) => san);

  it('completes from the piece, the origin or the destination, in any case', () => {
    expect(written(START, 'NAb1-C')).toEqual(['NAb1-Ca1', 'NAb1-Cb2', 'NAb1-Cc1']);
    expect(written(START, 'ab1c')).toEqual(written(START, 'NAb1-C'));
    expect(written(START, 'NCb')).toEqual(['NAb1-Cb2']);
    expect(written(START, 'zz')).toEqual([]);
    expect(written(START, ' ')).toEqual([]);
  });

  it('puts a move that is already whole before longer ones', () => {
    const hdc = Snapshot.fromFen('hdc');
    expect(complete(hdc, 'e4-V').exact).toBe(1);
    expect(written(hdc, 'e4-V')).toEqual(['e4-V', 'e4-VI', 'e4-VII', 'e4-VIII']);
    expect(complete(hdc, 'e4').exact).toBe(0);
  });
});

it('adds, recolours and erases a drawn shape', () => {
  const drawn = toggleShape([], 'Aa1', 'Cc3');
  expect(toggleShape(drawn, 'Aa1', 'Cc3', 'red')).toEqual([
    { from: 'Aa1', to: 'Cc3', brush: 'red' },
  ]);
  expect(toggleShape(drawn, 'Aa1', 'Cc3')).toEqual([]);
  expect(toggleShape(toggleShape([], 'Aa1', 'Aa1'), 'Aa1', 'Aa1')).toEqual([]);
});
