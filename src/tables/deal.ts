import { WHITE } from '../rules/piece.ts';
import { isWin } from './codes.ts';
import { fenAt } from './figures.ts';
import type { Table } from './table.ts';

/** A position to practise: White is to move, and wins in more than half the longest mate. */
export function dealWin({ layout, codes }: Table, random: () => number): string | undefined {
  const entries = codes[WHITE];
  const slowest = entries.reduce((most, code) => (isWin(code) && code > most ? code : most), 0);
  let dealt: number | undefined;
  let seen = 0;
  for (let index = 0; index < entries.length; index++) {
    const code = entries[index];
    if (isWin(code) && 2 * code > slowest && random() * ++seen < 1) dealt = index;
  }
  return dealt === undefined ? undefined : fenAt(layout, dealt);
}
