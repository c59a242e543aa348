import { describe, expect, it } from 'vitest';
import { Snapshot } from '../../game/snapshot.ts';
import { DEFAULT_AIDS } from '../model/aids.ts';
import { targetsOf } from '../model/targets.ts';
import { Picture } from '../stack/picture.ts';
import { position } from '../testing/positions.ts';
import { aimOf } from './aim.ts';

const PHONE = { width: 382, height: 570 };
const SMALL_PHONE = { width: 312, height: 330 };
const START = Snapshot.fromFen('raumschach');

/** Taps at an offset from a cell's centre, with the piece on `selected` in hand. */
function finger(snapshot: Snapshot, selected?: string, box = PHONE, tone = 'move') {
  const targets = selected ? targetsOf(snapshot, selected, tone, DEFAULT_AIDS) : new Map();
  const marks = new Map([...targets].map(([cell, target]) => [cell, { target }]));
  const model = { pieces: snapshot.pieces, marks, selected };
  const surface = new Picture(snapshot.variant, 'white', box).surface(model);
  const isOwn = (cell: string) => snapshot.pieces.get(cell)?.side === 'white';
  return (cell: string, right = 0, down = 0) => {
    const { x, y } = surface.spotOf(cell);
    return aimOf({ x: x + right, y: y + down }, surface, model, isOwn);
  };
}

describe('a finger on the stack', () => {
  it.each([PHONE, SMALL_PHONE])('plays any move in two taps at $width×$height', (box) => {
    let snapshot = START;
    for (let ply = 0; ply < 30; ply++) {
      const moves = snapshot.legalMoves();
      for (const { from, to } of ply % 6 === 0 ? moves : []) {
        expect(finger(snapshot, undefined, box)(from).cell).toBe(from);
        expect(finger(snapshot, from, box)(to)).toEqual({ cell: to, unsure: false });
      }
      snapshot = snapshot.after(moves[(ply * 37) % moves.length]);
    }
  });

  it('goes to the target that it just missed, but not to one far away', () => {
    const tap = finger(START, 'Ab1');
    expect(tap('Cb2', 0, 16)).toEqual({ cell: 'Cb2', unsure: false });
    expect(tap('Cb2', -8, -16)).toEqual({ cell: 'Cb2', unsure: false });
    expect(tap('Ce4')).toEqual({ cell: 'Ce4', unsure: false });
  });

  it('is unsure halfway between two targets', () => {
    const tap = finger(position('raumschach', 'KAa1 RCc1 kEe5'), 'Cc1');
    expect(tap('Cc3', 10, -9).unsure).toBe(true);
    expect(tap('Cc3', 2, -2)).toEqual({ cell: 'Cc3', unsure: false });
  });

  it('takes up the piece that it just missed', () => {
    expect(finger(position('raumschach', 'KAa1 RCc3 kEe5'))('Cc3', -4, 15).cell).toBe('Cc3');
  });

  it('is not drawn from an enemy piece, nor to the targets of a preview', () => {
    const snapshot = position('raumschach', 'KAa1 PCc2 pCc4 rCe1 kEe5');
    expect(finger(snapshot, 'Cc2', SMALL_PHONE)('Cc4').cell).toBe('Cc4');
    expect(finger(snapshot, 'Ce1', PHONE, 'preview')('De1', 0, 16).cell).not.toBe('De1');
  });
});
