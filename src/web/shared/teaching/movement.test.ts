import { expect, it } from 'vitest';
import { VARIANTS } from '../../../variants/built-in.ts';
import {
  addBlocker,
  directionCount,
  movePiece,
  removeBlocker,
  startingCells,
  startStudy,
  withoutBlockers,
} from './movement.ts';

const { raumschach, hdc } = VARIANTS;
const white = (role) => ({ side: 'white', role });
const reachOf = ({ snapshot, cell }) => snapshot.reach(cell);

it.each(Object.values(VARIANTS))('counts the directions of each piece of $id', (variant) => {
  const pawn = variant === hdc ? 5 : 7;
  const counts = {
    king: 26,
    queen: 26,
    duke: 18,
    rook: 6,
    bishop: 12,
    unicorn: 8,
    knight: 24,
    pawn,
  };
  for (const role of variant.roles) expect(directionCount(variant, white(role))).toBe(counts[role]);
});

it('lists starting cells from the bottom up', () => {
  expect(startingCells(hdc, white('bishop'))).toEqual(['E1–III', 'C1–IV', 'F1–IV', 'E1–VI']);
  const unicorn = { side: 'black', role: 'unicorn' };
  expect(startingCells(raumschach, unicorn)).toEqual(['Db5', 'Dd5']);
  expect(startingCells(VARIANTS['raumschach-classic'], unicorn)).toEqual(['Da5', 'Dd5']);
});

it.each(['white', 'black'])('shows every step and capture of a %s pawn', (side) => {
  expect(reachOf(startStudy(hdc, { side, role: 'pawn' }))).toHaveLength(6);
  expect(reachOf(startStudy(raumschach, { side, role: 'pawn' }))).toHaveLength(7);
});

it('cuts a line short with each blocker', () => {
  const open = withoutBlockers(startStudy(raumschach, white('rook')));
  expect(reachOf(open)).toHaveLength(12);
  expect(reachOf(addBlocker(open, 'white'))).toHaveLength(10);
  expect(reachOf(addBlocker(open, 'black'))).toHaveLength(11);
});

it('follows the piece, and never loses it', () => {
  const study = startStudy(raumschach, white('rook'));
  expect(movePiece(study, 'Cc3', 'Aa1').cell).toBe('Aa1');
  expect(movePiece(study, 'Bc3', 'Cc3')).toBe(study);
  expect(removeBlocker(study, 'Cc3')).toBe(study);
  expect(removeBlocker(study, 'Bc3').snapshot.pieces.size).toBe(2);
});
