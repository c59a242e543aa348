import { expect, test } from 'vitest';
import { readMen } from '../game/men.ts';
import { parsePosition, writePosition } from '../notation/position.ts';
import { defineVariant } from '../notation/rule-file/define.ts';
import { parseVariant } from '../notation/variant-id.ts';
import { legalMoves } from '../rules/movegen.ts';
import { outcomeOf } from '../rules/outcome.ts';
import { randomGame } from '../rules/testing/random-games.ts';
import { comesInTime, isWin } from './codes.ts';
import { probe } from './probe.ts';
import { Tablebase } from './tablebase.ts';

const withCount = (fen, count) => fen.replace(/ \d+ \d+$/, ` ${count} 90`);

test('a mate in 8 stands with the count at 85, and is a draw at 86', async () => {
  const variant = parseVariant('raumschach');
  const tablebase = new Tablebase(variant);
  const fen = readMen(variant, 'White KAe1 QDd5, Black KBc3').fen();
  const at = (count) => probe(tablebase, parsePosition(variant, withCount(fen, count)));
  expect(await at(85)).toMatchObject({ result: 'win', mateIn: 8 });
  const late = await at(86);
  expect(late).toMatchObject({ result: 'draw', mateIn: null });
  expect(new Set(late.moves.map(({ result }) => result))).toEqual(new Set(['draw']));
});

/** 1, 0 or -1, by trying every line up to the next capture or pawn move. */
function byTrying(tablebase, position) {
  const outcome = outcomeOf(position);
  if (outcome) return outcome.winner ? -1 : 0;
  const code = tablebase.codeOf(position);
  if (position.halfmoves === 0 || code === 0) return code && (isWin(code) ? 1 : -1);
  let best = -1;
  for (const move of legalMoves(position)) {
    position.make(move);
    best = Math.max(best, 0 - byTrying(tablebase, position));
    position.unmake();
    if (best === (isWin(code) ? 1 : 0)) break;
  }
  return best;
}

test.each([
  'k3/4/4/2R1/K2R',
  'k3/2r1/4/4/KQ2',
  '3k/4/4/1P2/K3',
  'k3/1r2/4/2Q1/3K',
  'k3/3p/4/4/KR2',
  '3k/2p1/4/4/K3',
])('in %s, captures and pawn moves start the count again', async (men) => {
  const variant = defineVariant({
    format: 'triagonal-rules',
    version: 1,
    id: 'small',
    name: 'Small',
    board: { files: 4, ranks: 5, levels: 1 },
    notation: 'flat',
    mirror: ['rank'],
    pawn: {
      moves: [[0, 1, 0]],
      captures: [
        [-1, 1, 0],
        [1, 1, 0],
      ],
      promotionLevels: [1],
      promotions: 'QR',
    },
    start: `${men} w - - 0 1`,
  });
  const tablebase = new Tablebase(variant);
  const seen = new Set();
  for (let seed = 0; seed < 25; seed++) {
    for (const { position: reached } of randomGame(variant, seed, 4)) {
      for (const count of [97, 98, 99]) {
        const position = parsePosition(variant, withCount(writePosition(reached), count));
        const { result } = await probe(tablebase, position);
        expect(result).toBe(['loss', 'draw', 'win'][1 + byTrying(tablebase, position)]);
        if (!comesInTime(tablebase.codeOf(position), count)) seen.add(result === 'draw');
      }
    }
  }
  expect(seen).toEqual(new Set([true, false]));
});
