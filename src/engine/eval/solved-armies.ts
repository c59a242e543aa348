import { KING, KNIGHT, PAWN, type RoleCode, roleOf } from '../../rules/piece.ts';
import type { Variant } from '../../rules/variant.ts';
import { armyNamed } from '../../tables/material.ts';
import { solvedEndings, usuallyWins } from '../../variants/endings.ts';

/** No solved army has more officers, so two bits count each role. */
export const MOST_SOLVED = 3;
const ARMY_KEYS = 1 << (2 * (KING - KNIGHT));

export const WINS = 1;
export const DRAWS = 2;

/** An army's key is the sum of these over its roles. */
export function armyKeyOf(role: RoleCode, count: number): number {
  return Math.min(count, MOST_SOLVED) << (2 * (role - KNIGHT));
}

function countIn(key: number, role: RoleCode): number {
  return (key >> (2 * (role - KNIGHT))) & MOST_SOLVED;
}

/** By key: what exhaustive search has found against a bare king, or 0. More men never win less. */
export function armyVerdicts(variant: Variant): Uint8Array {
  const verdicts = new Uint8Array(ARMY_KEYS);
  for (const figures of solvedEndings(variant)) {
    const roles = armyNamed(variant, figures.army).map(roleOf);
    if (roles.includes(PAWN)) continue;
    const solved = roles.reduce((key, role) => key + armyKeyOf(role, 1), 0);
    if (!usuallyWins(figures)) verdicts[solved] = DRAWS;
    else
      for (let key = solved; key < ARMY_KEYS; key++)
        if (roles.every((role) => countIn(key, role) >= countIn(solved, role)))
          verdicts[key] = WINS;
  }
  return verdicts;
}
