import { expect, test } from 'vitest';
import { selfPlay } from '../../match/self-play.ts';
import { parseMove } from '../../notation/parse-move.ts';
import { parsePosition } from '../../notation/position.ts';
import { outcomeOf } from '../../rules/outcome.ts';
import { BLACK } from '../../rules/piece.ts';
import { fenOf } from '../../solver/testing/positions.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { Evaluators } from '../evaluators.ts';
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

test('a hunt is worth less where the hunter’s king has lingered, and as much elsewhere', () => {
  const { hunt } = new Evaluators(VARIANTS.raumschach);
  const start = fenOf('raumschach', 'KCc3 RAa1 BAb1 NAc1 kEe5');
  const valueAfter = (moves: string): number => {
    const position = parsePosition(VARIANTS.raumschach, start);
    for (const move of moves.split(' ')) position.make(parseMove(position, move));
    hunt.reset(position);
    return 0 - hunt.evaluate(position);
  };
  const waiting = 'Aa1Aa2 Ee5Ed5 Aa2Aa3 Ed5Ee4 Aa3Aa1 Ee4Ee5';
  expect(valueAfter(`${waiting} Ac1Ad3`)).toBeLessThan(valueAfter('Ac1Ad3'));
  expect(valueAfter(`${waiting} Cc3Cc4`)).toBe(valueAfter('Cc3Cc4'));
});
