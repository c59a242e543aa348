import { expect, it } from 'vitest';
import { readMen, writeMen } from '../../../game/men.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { MENAGERIE } from '../../../notation/testing/rule-sets.ts';
import { AXES, mirror, rotate, SWAP_COLOURS, shift, transformed } from './transforms.ts';

const DRAFT = {
  snapshot: readMen('raumschach', 'White KAc1 REa2, Black KCa1'),
  terms: { stipulation: 'h#2', twins: ['move Ea2 Eb3, add black NBd4'] },
};

it.each([
  [shift('file', 1), 'White KAd1 REb2, Black KCb1', 'move Eb2 Ec3, add black NBe4'],
  [mirror('level'), 'White KEc1 RAa2, Black KCa1', 'move Aa2 Ab3, add black NDd4'],
  [rotate('level'), 'White KAa3 REb5, Black KCa5', 'move Eb5 Ec4, add black NBd2'],
  [SWAP_COLOURS, 'White KCa1, Black KAc1 REa2', 'move Ea2 Eb3, add white NBd4'],
])('takes the twins along with the men (%#)', (transform, men, twin) => {
  const { snapshot, terms } = transformed(DRAFT, transform);
  expect([writeMen(snapshot), terms.twins]).toEqual([men, [twin]]);
  expect(snapshot.turn).toBe(transform === SWAP_COLOURS ? 'black' : 'white');
});

it('shifts neither a man nor a twin’s cell off the board', () => {
  expect(transformed(DRAFT, shift('level', 1))).toBeUndefined();
  expect(transformed(transformed(DRAFT, shift('file', 1)), shift('file', 1))).toBeUndefined();
});

it.each(AXES)('rotates about the %s axis and back, in an oblong box too', (axis) => {
  for (const [variant, turns] of [
    ['raumschach', 4],
    [MENAGERIE, 2],
  ]) {
    const fens = [];
    let draft = { snapshot: Snapshot.fromFen(variant) };
    while (!fens.includes(draft.snapshot.fen())) {
      fens.push(draft.snapshot.fen());
      draft = transformed(draft, rotate(axis));
    }
    expect(fens).toHaveLength(turns);
  }
});

it('drops the castling rights of men that have left home', () => {
  expect(transformed({ snapshot: Snapshot.fromFen('hdc') }, mirror('file')).snapshot.castling).toBe(
    '-',
  );
});
