import type { Role } from '../rules/piece.ts';
import type { KnownDraws } from '../rules/variant.ts';

export type ByRole = Readonly<Partial<Record<Role, number>>>;

/** What is known of a built-in rule set beyond its rules. Its weights are in a file beside it. */
export interface Facts {
  /** In pawns: the engine's learned values, to the nearest half. */
  readonly values: ByRole;
  /** Armies that, with their king, can never mate a bare king. By exhaustive search. */
  readonly harmlessArmies: readonly (readonly Role[])[];
  readonly knownDraws: KnownDraws;
  /** An army of 12 points mates a bare king, unless `endings.ts` knows better. Found by play: see docs/developing/engine.md. */
  readonly forcePoints: ByRole;
}
