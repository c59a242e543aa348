import { describe, expect, it } from 'vitest';
import { Snapshot } from '../../game/snapshot.ts';
import { defineVariant } from '../../notation/rule-file/define.ts';
import chess from '../../variants/presets/chess.json' with { type: 'json' };
import { position } from '../testing/positions.ts';
import { DEFAULT_AIDS } from './aids.ts';
import { motionsBetween } from './motions.ts';
import { type Action, advance, type Situation, type Step } from './selection.ts';
import { targetsOf } from './targets.ts';

const START = Snapshot.fromFen('raumschach');
const PROMOTING = position('raumschach', 'KAa1 PAc4 kEe5');

function situation(changes: Partial<Situation> = {}): Situation {
  return {
    snapshot: START,
    movable: 'both',
    premoves: false,
    previews: true,
    confirmTouch: false,
    ...changes,
  };
}

/** A bare string is a click. */
function run(where: Situation, ...actions: (Action | string)[]): Step {
  return actions.reduce<Step>(
    ({ selection }, action) =>
      advance(
        selection,
        typeof action === 'string' ? { type: 'click', cell: action } : action,
        where,
      ),
    { selection: {} },
  );
}

function arrive({ selection }: Step, where: Situation, snapshot: Snapshot): Step {
  return advance(selection, { type: 'update', before: where.snapshot }, { ...where, snapshot });
}

const drag = (from: string, to: string | undefined): Action[] => [
  { type: 'grab', cell: from },
  { type: 'drop', cell: to },
];
const tap = (cell: string): Action => ({ type: 'click', cell, touch: true });

describe('moving', () => {
  it('plays by two clicks, by a drag and from text', () => {
    for (const actions of [
      ['Ab1', 'Cb2'],
      drag('Ab1', 'Cb2'),
      [{ type: 'type', text: 'ncb2' } as const],
    ]) {
      const step = run(situation(), ...actions);
      expect(step.move?.uci).toBe('Ab1Cb2');
      expect(step.selection).toEqual({});
    }
  });

  it('lets go on a second click, and takes up another own piece', () => {
    expect(run(situation(), 'Ab1', 'Ab1')).toEqual({ selection: {} });
    expect(run(situation(), 'Ab1', 'Ad1')).toEqual({ selection: { selected: 'Ad1' } });
  });

  it('keeps a piece that is dropped where it stood, and lets go of one dropped off the board', () => {
    expect(run(situation(), ...drag('Ab1', 'Ab1'))).toEqual({ selection: { selected: 'Ab1' } });
    expect(run(situation(), ...drag('Ab1', undefined))).toEqual({ selection: {} });
  });

  it('castles when the king is dropped on its rook', () => {
    const snapshot = position('hdc', 'Ke1-IV Re1-I ke8-IV').with({ castling: 'L' });
    expect(run(situation({ snapshot }), ...drag('e1-IV', 'e1-I')).move?.san).toBe('O-Oz');
  });

  it('castles across a single cell, where the king lands on his rook', () => {
    const variant = defineVariant({
      ...chess,
      castling: [{ right: 'K', written: 'O-O', king: 'e1', rook: 'g1' }],
      start: '4k3/8/8/8/8/8/8/4K1R1 w K - 0 1',
    });
    const snapshot = Snapshot.fromFen(variant);
    for (const actions of [['e1', 'g1'], drag('e1', 'g1')])
      expect(run(situation({ snapshot }), ...actions).move?.san).toBe('O-O');
    expect(run(situation({ snapshot }), 'e1', 'f1').move?.san).toBe('Kf1');
    expect(targetsOf(snapshot, 'e1', 'move', DEFAULT_AIDS).get('g1')?.castles).toBe(true);
    expect(motionsBetween(snapshot, snapshot.after('O-O'))).toHaveLength(2);
  });

  it('asks what to promote to', () => {
    const where = situation({ snapshot: PROMOTING });
    expect(run(where, 'Ac4', 'Ac5').move).toBeUndefined();
    expect(run(where, 'Ac4', 'Ac5', { type: 'promote', role: 'unicorn' }).move?.uci).toBe(
      'Ac4Ac5u',
    );
    expect(run(where, 'Ac4', 'Ac5', { type: 'cancel' })).toEqual({ selection: {} });
  });

  it('asks about a tap that may have meant another target', () => {
    const unsure: Action = { type: 'click', cell: 'Cb2', touch: true, unsure: true };
    expect(run(situation(), tap('Ab1'), unsure).selection.pending?.uci).toBe('Ab1Cb2');
    expect(run(situation(), tap('Ab1'), unsure, unsure).move?.uci).toBe('Ab1Cb2');
    expect(run(situation(), tap('Ab1'), unsure, tap('Aa3')).move?.uci).toBe('Ab1Aa3');
  });

  it('waits for confirmation of a touch, but not of a click', () => {
    const where = situation({ confirmTouch: true });
    expect(run(where, tap('Ab1'), tap('Cb2')).move).toBeUndefined();
    expect(run(where, tap('Ab1'), tap('Cb2'), tap('Cb2')).move?.uci).toBe('Ab1Cb2');
    expect(run(where, tap('Ab1'), tap('Cb2'), tap('Aa3'), { type: 'confirm' }).move?.uci).toBe(
      'Ab1Aa3',
    );
    expect(run(where, 'Ab1', 'Cb2').move?.uci).toBe('Ab1Cb2');
  });
});

describe('refusals', () => {
  it.each([
    ['Aa1', 'Aa3', 'blocked'],
    ['Ab1', 'Ab4', 'unreachable'],
    ['Ac2', 'Ad3', 'nothing-to-capture'],
  ])('%s to %s: %s', (from, to, reason) => {
    expect(run(situation(), from, to)).toMatchObject({
      selection: { refusal: { details: { reason } } },
    });
  });

  it('never moves for a side that is not the user’s', () => {
    const black = situation({ movable: 'black' });
    expect(run(black, 'Ab1', 'Cb2')).toEqual({ selection: { refusal: 'not-your-piece' } });
    expect(run(black, 'Eb5', 'Cb4')).toEqual({ selection: { refusal: 'not-your-turn' } });
    expect(run(black, { type: 'type', text: 'NCb2' })).toEqual({
      selection: { refusal: 'not-your-turn' },
    });
    expect(run(situation({ movable: 'none' }), 'Ab1', 'Cb2')).toEqual({ selection: {} });
  });

  it('selects an enemy piece only as a preview', () => {
    expect(run(situation(), 'Eb5').selection.selected).toBe('Eb5');
    expect(run(situation({ previews: false }), 'Eb5').selection.selected).toBeUndefined();
  });
});

describe('when the position changes', () => {
  const waiting = situation({ movable: 'black', premoves: true });

  it('plays a premove after the opponent’s move', () => {
    const queued = run(waiting, 'Eb5', 'Cb4');
    expect(queued.move).toBeUndefined();
    expect(arrive(queued, waiting, START).selection).toEqual(queued.selection);
    expect(arrive(queued, waiting, START.after('Ab1Cb2')).move?.uci).toBe('Eb5Cb4');
  });

  it('holds back a premove, and a typed move, where every move is confirmed', () => {
    const careful = { ...waiting, confirmAll: true };
    const held = arrive(run(careful, 'Eb5', 'Cb4'), careful, START.after('Ab1Cb2'));
    expect([held.move, held.selection.pending?.uci]).toEqual([undefined, 'Eb5Cb4']);
    const typed = { type: 'type', text: 'Aa2Aa3' } as const;
    const where = situation({ confirmAll: true });
    expect(run(where, typed).move).toBeUndefined();
    expect(run(where, typed, typed).move?.uci).toBe('Aa2Aa3');
    expect(run(where, 'Aa2', 'Aa3', { type: 'confirm' }).move?.uci).toBe('Aa2Aa3');
  });

  it('drops a premove that has become illegal, and says so', () => {
    const queued = run(waiting, 'Dc4', 'Dd3');
    expect(arrive(queued, waiting, START.after('Ab1Cb2'))).toEqual({
      selection: { refusal: 'premove-dropped' },
    });
  });

  it('does not play a premove after a step back or a takeback', () => {
    const earlier = START.after('Ab1Cb2');
    const where = { ...waiting, snapshot: earlier.after('Ed5Cd4') };
    expect(arrive(run(where, 'Eb5', 'Cb4'), where, earlier)).toEqual({ selection: {} });
  });

  it('premoves a promotion with the chosen piece', () => {
    const snapshot = PROMOTING.with({ turn: 'black' });
    const where = situation({ snapshot, movable: 'white', premoves: true });
    const queued = run(where, 'Ac4', 'Ac5', { type: 'promote', role: 'rook' });
    expect(arrive(queued, where, snapshot.after('Ee5Ee4')).move?.uci).toBe('Ac4Ac5r');
  });

  it('keeps the selection unless its piece is gone', () => {
    const snapshot = position('raumschach', 'KAa1 RAc1 nAc4 kEe5');
    const where = { ...waiting, snapshot };
    expect(arrive(run(where, 'Ac4'), where, snapshot.after('Ac1Ac2')).selection.selected).toBe(
      'Ac4',
    );
    expect(arrive(run(where, 'Ac4'), where, snapshot.after('Ac1Ac4')).selection).toEqual({});
  });
});

it('places pieces freely, and takes off one that is dropped outside', () => {
  const free = situation({ movable: 'free' });
  expect(run(free, 'Ec5', 'Aa1').placed).toEqual({ from: 'Ec5', to: 'Aa1' });
  expect(run(free, ...drag('Ec5', undefined)).placed).toEqual({ from: 'Ec5', to: undefined });
});
