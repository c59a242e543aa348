import { expect, it } from 'vitest';
import { loadTexts } from '../web/kit/i18n/language.ts';
import { position } from './testing/positions.ts';
import { describeMove, describeSelection } from './wording.ts';

await loadTexts();

it.each([
  ['a8-I=D', 'White pawn from A7–I to A8–I. Promoted: Duke.'],
  ['O-O', 'White king from E1–IV to G1–IV. Castling.'],
  ['Rxh8-IV', 'White rook from H1–IV to H8–IV. Captured: black knight. Check from H8–IV.'],
])('says %s in words', (text, words) => {
  const before = position('hdc', 'Ke1-IV Rh1-IV Pa7-I ke8-IV nh8-IV').with({ castling: 'K' });
  expect(describeMove(before, before.after(text), before.parseMove(text))).toBe(words);
});

it('says why a pinned piece has no move', () => {
  const pinned = position('raumschach', 'KAa1 NAa2 rAa5 kEe5');
  expect(describeSelection(pinned, 'Aa2', new Map())).toBe(
    'White knight on Aa2: every move would leave the king in check.',
  );
});
