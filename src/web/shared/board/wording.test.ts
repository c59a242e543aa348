import { expect, it } from 'vitest';
import { describeMove, describeSelection } from '../../../board/host/wording.ts';
import { wordsFor } from '../../../board/host/words.ts';
import { playedMove } from '../../../board/model/played.ts';
import { position } from '../../../board/testing/positions.ts';
import { loadTexts } from '../../kit/i18n/language.ts';
import { boardTexts } from './wording.ts';

await loadTexts();

it.each([
  ['a8-I=D', 'White pawn from A7–I to A8–I. Promoted: Duke.'],
  ['O-O', 'White king from E1–IV to G1–IV. Castling.'],
  ['Rxh8-IV', 'White rook from H1–IV to H8–IV. Captured: black knight. Check from H8–IV.'],
])('says %s in words', (text, words) => {
  const before = position('hdc', 'Ke1-IV Rh1-IV Pa7-I ke8-IV nh8-IV').with({ castling: 'K' });
  const after = before.after(text);
  const move = playedMove(before.parseMove(text), after);
  expect(describeMove(wordsFor(boardTexts(), after.variant), move, after)).toBe(words);
});

it('says why a pinned piece has no move', () => {
  const pinned = position('raumschach', 'KAa1 NAa2 rAa5 kEe5');
  expect(describeSelection(wordsFor(boardTexts(), pinned.variant), pinned, 'Aa2', new Map())).toBe(
    'White knight on Aa2: every move would leave the king in check.',
  );
});
