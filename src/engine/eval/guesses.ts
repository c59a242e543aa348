import { ROLES, type Role } from '../../rules/piece.ts';
import type { Variant } from '../../rules/variant.ts';
import { pieceValue } from '../../variants/values.ts';
import type { Weights } from './weights.ts';

/** The strongest piece is worth about this much in every built-in rule set, whatever a pawn is. */
const STRONGEST_UNITS = 1350;
const LEAST_PAWN_UNITS = 60;
const MOST_PAWN_UNITS = 160;

/** For one step from promotion down to four: a way that is barred, guarded next, guarded later or free. */
const RUNS = [60, 150, 250, 500, 20, 60, 110, 220, 10, 25, 45, 80, 0, 10, 15, 25];

export function pawnUnits(variant: Variant): number {
  const roles = variant.roles.filter((role) => role !== 'king');
  const strongest = Math.max(...roles.map((role) => pieceValue(variant, role)));
  return Math.max(LEAST_PAWN_UNITS, Math.min(MOST_PAWN_UNITS, STRONGEST_UNITS / strongest));
}

/**
 * Weights for a rule set that nothing was learned for: its pieces' values, and otherwise round
 * figures that the built-in rule sets agree on.
 */
export function guessWeights(variant: Variant): Weights {
  const roles = variant.roles.filter((role) => role !== 'king');
  const pawn = pawnUnits(variant);
  const units = (role: Role): number => Math.round(pawn * pieceValue(variant, role));
  const byRole = (weigh: (role: Role) => number): number[] => [
    0,
    ...ROLES.map((role) => (roles.some((used) => used === role) ? weigh(role) : 0)),
  ];
  const forOfficers = (weight: number): number[] =>
    byRole((role) => (role === 'pawn' ? 0 : weight));
  const twice = (weights: readonly number[]): number[] => [...weights, ...weights];
  const promotionGain = Math.max(0, ...variant.promotions.map(units)) / STRONGEST_UNITS;
  const isLeaper = (role: Role): boolean => variant.pieces[role].slides.length === 0;

  const opening = {
    tempo: [20],
    material: byRole(units),
    centrality: byRole((role) => (role !== 'pawn' && isLeaper(role) ? 6 : 2)),
    mobility: forOfficers(2),
    enemyKingDistance: forOfficers(-3),
    loose: twice(forOfficers(-6)),
    hanging: twice(byRole((role) => (role === 'pawn' ? -8 : -30))),
    outranked: twice(forOfficers(-35)),
    forked: [-70, -50],
    pawnChained: [8],
    pawnRun: twice(RUNS.map((run) => Math.round(run * promotionGain))),
    kingZoneAttacks: [-1, -3],
    kingOpenLines: [0, -3],
    safeCheck: twice(forOfficers(-18)),
    contactCheck: [-220, -80],
  };
  // With few pieces left, the king belongs in the middle.
  const ending = { ...opening, centrality: opening.centrality.with(-1, 8), kingOpenLines: [] };
  return {
    pieceValues: Object.fromEntries(roles.map((role) => [role, units(role)])),
    opening,
    ending,
  };
}
