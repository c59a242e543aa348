import { ROLE_LETTERS } from '../src/notation/letters.ts';
import { type Ending, takeCensus } from '../src/solver/testing/endings.ts';
import { VARIANTS } from '../src/variants/built-in.ts';

/** `percent` and `longest` come from retrograde searches that share no code with the solver. */
interface KnownEnding extends Ending {
  readonly percent: string;
  readonly longest: number;
}

const { raumschach: variant, hdc } = VARIANTS;

/** Where `maxMoves` is below `longest`, the solver's share can only be a lower bound. */
const ENDINGS: readonly KnownEnding[] = [
  { variant, force: ['queen'], percent: '100.0000', longest: 8, maxMoves: 8 },
  { variant, force: ['knight', 'knight'], percent: '0.004', longest: 1, maxMoves: 1 },
  { variant, force: ['unicorn', 'rook'], percent: '0.0000', longest: 0, maxMoves: 1 },
  { variant, force: ['bishop', 'knight'], percent: '0.008', longest: 2, maxMoves: 2, sample: 0.05 },
  { variant, force: ['bishop', 'bishop'], percent: '0.12', longest: 7, maxMoves: 2, sample: 0.01 },
  { variant, force: ['rook', 'rook'], percent: '0.81', longest: 10, maxMoves: 2, sample: 0.01 },
  { variant, force: ['rook', 'bishop'], percent: '0.58', longest: 13, maxMoves: 2, sample: 0.01 },
  { variant, force: ['rook', 'knight'], percent: '0.38', longest: 16, maxMoves: 2, sample: 0.01 },
  { variant: hdc, force: ['queen'], percent: '1.0', longest: 9, maxMoves: 2, sample: 0.01 },
];

/** Prints each ending beside its known figures, and says whether all the full counts match them. */
export function checkEndings(): boolean {
  console.log('\nAgainst a bare king: the share of positions won');
  let allMatch = true;
  for (const ending of ENDINGS) {
    const { force, percent, maxMoves, sample } = ending;
    const { legal, won, longest } = takeCensus(ending);
    const share = (100 * won) / legal;
    const decimals = percent.split('.')[1].length;
    const matches = share.toFixed(decimals) === percent && longest === ending.longest;
    if (!sample && !matches) allMatch = false;

    const name = `${ending.variant.id} K${force.map((role) => ROLE_LETTERS[role]).join('')}`;
    const found = `${share.toFixed(4)}% within ${maxMoves}, longest ${longest}`;
    const known = `known ${Number(percent)}%, longest ${ending.longest}`;
    const basis = sample
      ? `a ${100 * sample}% sample`
      : `${won} of ${legal}: ${matches ? 'matches' : 'DIFFERS'}`;
    console.log(`${name.padEnd(15)} ${found.padEnd(30)} ${known.padEnd(25)} ${basis}`);
  }
  return allMatch;
}
