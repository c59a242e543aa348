import { expect, it } from 'vitest';
import { Snapshot } from '../../game/snapshot.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { position } from '../testing/positions.ts';
import { complete } from './completion.ts';
import { promotionKeys } from './promotion-keys.ts';

function meant(snapshot, text, german = true) {
  const { moves, exact } = complete(snapshot, text, german);
  return moves.slice(0, exact).map(({ piece, promotion }) => promotion ?? piece);
}

const both = position('hdc', 'Ka1-I Qd1-IV De1-V Pb7-I kh8-VII');

it.each([
  ['De2-IV', ['queen', 'duke']],
  ['Dd4-IV', ['queen']],
  ['He2-IV', ['duke']],
  ['Qe2-IV', ['queen']],
  ['b8-I=D', ['queen', 'duke']],
  ['b8-I=h', ['duke']],
  ['b8-I=T', ['rook']],
])('in German HDC, %s means %s', (text, roles) => {
  expect(meant(both, text)).toEqual(roles);
});

it('takes German letters only in German, and leaves cells that look like them alone', () => {
  expect(meant(Snapshot.fromFen('hdc'), 'Sf3-IV')).toEqual(['knight']);
  expect(meant(Snapshot.fromFen('hdc'), 'H3-IV')).toEqual(['pawn']);
  expect(meant(both, 'De2-IV', false)).toEqual(['duke']);
  const black = Snapshot.fromFen('raumschach').with({ turn: 'black' });
  expect(meant(black, 'Dc4-Dc3')).toEqual(['pawn']);
  expect(meant(black, 'DDc5xAc2')).toEqual(['queen']);
});

it('gives D to the Dame in a promotion, and H to the duke', () => {
  const keys = (german) =>
    Object.fromEntries(
      promotionKeys(VARIANTS.hdc, german).map(({ role, accepted }) => [role, accepted.join('')]),
    );
  expect(keys(true)).toEqual({ queen: 'DQ', duke: 'H', rook: 'TR', bishop: 'LB', knight: 'SN' });
  expect(keys(false)).toEqual({ queen: 'Q', duke: 'D', rook: 'R', bishop: 'B', knight: 'N' });
});
