import { expect, test } from 'vitest';
import { selfPlay } from '../../match/self-play.ts';
import { parsePosition } from '../../notation/position.ts';
import { outcomeOf } from '../../rules/outcome.ts';
import { BLACK } from '../../rules/piece.ts';
import { fenOf } from '../../solver/testing/positions.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { allocateHash } from '../search/hash-table.ts';
import { Searcher } from '../searcher.ts';

test('three rooks drive a king from the centre and mate it', () => {
  const men = 'kEe5 rEd5 rEe4 rDe5 KCc3';
  const position = parsePosition(VARIANTS.raumschach, fenOf('raumschach', men));
  const searcher = new Searcher({ hash: allocateHash(1, false) });
  const choose = () =>
    searcher.searchPosition(position, { nodes: position.turn === BLACK ? 10_000 : 3000 });
  Array.from(selfPlay(position, choose, 100));
  expect(outcomeOf(position)).toEqual({ winner: 'black', reason: 'checkmate' });
});
