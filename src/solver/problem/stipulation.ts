import { excerpt, TriagonalError } from '../../notation/error.ts';
import { MAX_MATE_MOVES } from '../limits.ts';

export const STIPULATION_KINDS = ['#', 'h#', 's#', '=', 'h=', 'ser-h#'] as const;
export type StipulationKind = (typeof STIPULATION_KINDS)[number];

export interface Stipulation {
  readonly kind: StipulationKind;
  /** Whether the side that begins is resisted, is helped, or moves alone until the last ply. */
  readonly play: 'forced' | 'helped' | 'series';
  readonly goal: 'mate' | 'stalemate' | 'selfmate';
  readonly moves: number;
}

const MEANINGS: Readonly<Record<StipulationKind, Pick<Stipulation, 'play' | 'goal'>>> = {
  '#': { play: 'forced', goal: 'mate' },
  '=': { play: 'forced', goal: 'stalemate' },
  's#': { play: 'forced', goal: 'selfmate' },
  'h#': { play: 'helped', goal: 'mate' },
  'h=': { play: 'helped', goal: 'stalemate' },
  'ser-h#': { play: 'series', goal: 'mate' },
};

/** Takes any case and spacing, the signs for mate that magazines print, and `sh#` or `ser.h#`. */
export function parseStipulation(text: string): Stipulation {
  const tidy = String(text)
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[‡≠]/, '#')
    .replace(/^s(?:er[.\p{Pd}]?)?h/u, 'ser-h');
  const [, sign, digits] = /^(\D+)(\d+)$/.exec(tidy) ?? [];
  const kind = STIPULATION_KINDS.find((known) => known === sign);
  const moves = Number(digits);
  if (kind && moves >= 1 && moves <= MAX_MATE_MOVES) return { kind, moves, ...MEANINGS[kind] };
  const input = excerpt(text);
  const kinds = STIPULATION_KINDS.map((known) => `${known}N`).join(', ');
  throw new TriagonalError(
    'invalid-problem',
    `"${input}" is not a stipulation: give one of ${kinds}, with N from 1 to ${MAX_MATE_MOVES}`,
    { reason: 'stipulation', input, limit: MAX_MATE_MOVES },
  );
}

export function writeStipulation({ kind, moves }: Pick<Stipulation, 'kind' | 'moves'>): string {
  return kind + moves;
}

/** Who begins by custom, where a list of men does not say. */
export function customaryTurn({ play }: Stipulation): 'white' | 'black' {
  return play === 'forced' ? 'white' : 'black';
}

/** The moves of both sides in a helped or series line of `moves` moves. */
export function pliesOf({ play }: Stipulation, moves: number): number {
  return play === 'series' ? moves + 1 : 2 * moves;
}
