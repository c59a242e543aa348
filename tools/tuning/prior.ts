import { guessWeights } from '../../src/engine/eval/guesses.ts';
import type { Weights } from '../../src/engine/eval/weights.ts';
import { ROLES, type Role } from '../../src/rules/piece.ts';
import { isBuiltIn, type Variant } from '../../src/rules/variant.ts';

/** From the middle of published estimates for Raumschach; the duke lies between its parts and the queen. */
const PIECE_VALUES = {
  pawn: 100,
  knight: 480,
  bishop: 500,
  rook: 400,
  unicorn: 260,
  duke: 1000,
  queen: 1350,
};

function byRole(values: Partial<Record<Role, number>>): number[] {
  return [0, ...ROLES.map((role) => values[role] ?? 0)];
}

/** For one step from promotion down to four: a way that is barred, guarded next, guarded later or free. */
const RUNS = [60, 150, 250, 500, 20, 60, 110, 220, 10, 25, 45, 80, 0, 10, 15, 25];

const GUESSES = {
  tempo: [25],
  material: byRole(PIECE_VALUES),
  centrality: byRole({ knight: 8, bishop: 3, unicorn: 3, duke: 2, queen: 2 }),
  mobility: byRole({ knight: 3, bishop: 3, rook: 3, unicorn: 3, duke: 2, queen: 2 }),
  pawnRun: [...RUNS, ...RUNS],
  kingZoneAttacks: [-2, -4],
  contactCheck: [-300, -100],
};

/** The rough guesses that the first self-play games use, and that a weight stays near without evidence. */
export function priorOf(variant: Variant): Weights {
  return isBuiltIn(variant)
    ? { pieceValues: PIECE_VALUES, opening: GUESSES, ending: GUESSES }
    : guessWeights(variant);
}
