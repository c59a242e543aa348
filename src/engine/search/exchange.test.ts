import { expect, test } from 'vitest';
import { parseMove } from '../../notation/parse-move.ts';
import { parsePosition, writePosition } from '../../notation/position.ts';
import { arrange } from '../../rules/testing/arrange.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { roleValues } from '../eval/weights.ts';
import { exchangeReaches } from './exchange.ts';

const VALUES = roleValues({
  pieceValues: { pawn: 1, unicorn: 3, rook: 4, knight: 5, bishop: 6, queen: 14 },
});

test.each([
  ['a free piece', 'KAa3 kEa5 RAc3 nCc3', 'Ac3Cc3', 5],
  ['a defender on a space diagonal', 'KAa3 kEa5 RAc3 pCc3 uEe1', 'Ac3Cc3', -3],
  ['a queen behind the unicorn', 'KAa3 kEa4 UBb2 QAa1 pCc3 rEc3', 'Bb2Cc3', 1],
  ['the same without the queen', 'KAa3 kEa4 UBb2 pCc3 rEc3', 'Bb2Cc3', -2],
  ['a pawn defending from the level above', 'KAa3 kEa5 QAc3 nCc3 pDc4', 'Ac3Cc3', -9],
  ['a king that may recapture', 'KAa3 kDd4 RAc3 pCc3', 'Ac3Cc3', -3],
  ['a king that may not', 'KAa3 kDd4 RAc3 RCa3 pCc3', 'Ac3Cc3', 1],
  ['a quiet move onto an attacked cell', 'KAa3 kEa5 RAc3 nEc2', 'Ac3Cc3', -4],
  ['a promotion that is taken', 'KAa3 kEa5 PAc4 rEc5', 'Ac4Ac5q', -1],
])('%s', (_, pieces, text, expected) => {
  const fen = arrange('raumschach', pieces);
  const position = parsePosition(VARIANTS.raumschach, fen);
  const move = parseMove(position, text);
  const reaches = (threshold) => exchangeReaches(position, move, threshold, VALUES);
  expect([reaches(expected), reaches(expected + 1)]).toEqual([true, false]);
  expect(writePosition(position)).toBe(fen);
});
