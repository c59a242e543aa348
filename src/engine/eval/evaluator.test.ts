import { expect, test } from 'vitest';
import { positionOf } from '../../notation/position.ts';
import { coordinatesOf, NO_CELL } from '../../rules/cell.ts';
import { BLACK, opposite } from '../../rules/piece.ts';
import { cellFor } from '../../rules/tables.ts';
import { randomGame } from '../../rules/testing/random-games.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { AttackMap } from './attack-map.ts';
import { Evaluator } from './evaluator.ts';
import { FEATURE_GROUPS } from './features.ts';
import { weightsOf } from './weights.ts';

function withSidesSwapped(setup) {
  const pieces = [...setup.pieces].map(([cell, { side, role }]) => [
    cellFor(setup.variant, BLACK, coordinatesOf(cell)),
    { side: opposite(side), role },
  ]);
  return {
    ...setup,
    pieces: new Map(pieces),
    turn: opposite(setup.turn),
    castlingRights: 0,
    enPassant: NO_CELL,
  };
}

test.each(Object.values(VARIANTS))(
  '$id is judged alike for both sides, whatever was judged before',
  (variant) => {
    const evaluator = new Evaluator(variant, weightsOf(variant));
    const reused = new AttackMap();
    for (const { position } of randomGame(variant, 7, 200)) {
      if (position.inCheck()) continue;
      const swapped = positionOf(withSidesSwapped(position.toSetup()));
      expect(evaluator.evaluate(position, reused)).toBe(
        evaluator.evaluate(swapped, new AttackMap()),
      );
    }
  },
);

test.each(Object.values(VARIANTS))(
  'the weights of $id were fitted to the present features',
  (variant) => {
    const weights = weightsOf(variant);
    const sizes = (byGroup) =>
      Object.entries(byGroup).map(([name, values]) => [name, values.length]);
    const expected = FEATURE_GROUPS.map(({ name, size }) => [name, size]);
    expect([sizes(weights.opening), sizes(weights.ending)]).toEqual([expected, expected]);
  },
);
