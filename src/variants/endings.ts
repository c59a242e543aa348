import { isBuiltIn, type Variant, type VariantId } from '../rules/variant.ts';
import hdc from './hdc/endings.generated.json' with { type: 'json' };
import raumschach from './raumschach/endings.generated.json' with { type: 'json' };
import classic from './raumschach-classic/endings.generated.json' with { type: 'json' };

/** King and army, to move, against a bare king. `npm run endings` finds them, from the tables. */
export interface EndingFigures {
  /** The letters of the men other than the king. */
  readonly army: string;
  /** Like men are told apart in these counts, which changes no share. */
  readonly legal: number;
  readonly won: number;
  /** In moves; 0 if none is won. */
  readonly longest: number;
  /** The position string of a win that takes so long. */
  readonly hardest?: string;
}

const SOLVED: Readonly<Record<VariantId, readonly EndingFigures[]>> = {
  raumschach,
  // Without pawns the two Raumschachs are one game.
  'raumschach-classic': [...raumschach.filter(({ army }) => army !== 'P'), ...classic],
  hdc,
};

/** None for a rule set from a file. */
export function solvedEndings(variant: Variant): readonly EndingFigures[] {
  return isBuiltIn(variant) ? SOLVED[variant.id] : [];
}

export function loneQueenOf(variant: Variant): EndingFigures | undefined {
  return solvedEndings(variant).find(({ army }) => army === 'Q');
}

export function usuallyWins({ won, legal }: EndingFigures): boolean {
  return 2 * won > legal;
}

/** To two figures and at most three decimals, but a near miss never reads as 100. */
export function percentWon({ won, legal }: EndingFigures): number {
  const percent = (100 * won) / legal;
  return percent > 99
    ? Math.floor(100 * percent) / 100
    : Number(Number(percent.toPrecision(2)).toFixed(3));
}
