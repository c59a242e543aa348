import { excerpt, TriagonalError } from '../../notation/error.ts';
import { opposite, type Side } from '../../rules/piece.ts';
import { MAX_MATE_MOVES } from '../limits.ts';

export const STIPULATION_KINDS = [
  '#',
  'h#',
  's#',
  'r#',
  'hs#',
  '=',
  'h=',
  'ser-#',
  'ser-=',
  'ser-h#',
  'ser-h=',
] as const;
export type StipulationKind = (typeof STIPULATION_KINDS)[number];

export interface Stipulation {
  readonly kind: StipulationKind;
  /** Whether the side that begins is resisted, is helped, or makes its moves in a row. */
  readonly play: 'forced' | 'helped' | 'series';
  readonly goal: 'mate' | 'stalemate' | 'selfmate' | 'reflexmate';
  /** Whether the side that begins also makes the last move of a solution. */
  readonly beginnerEnds: boolean;
  readonly moves: number;
}

type Meaning = readonly [Stipulation['play'], Stipulation['goal'], beginnerEnds: boolean];

const MEANINGS: Readonly<Record<StipulationKind, Meaning>> = {
  '#': ['forced', 'mate', true],
  '=': ['forced', 'stalemate', true],
  's#': ['forced', 'selfmate', true],
  'r#': ['forced', 'reflexmate', true],
  'h#': ['helped', 'mate', false],
  'h=': ['helped', 'stalemate', false],
  'hs#': ['helped', 'selfmate', true],
  'ser-#': ['series', 'mate', true],
  'ser-=': ['series', 'stalemate', true],
  'ser-h#': ['series', 'mate', false],
  'ser-h=': ['series', 'stalemate', false],
};

/** Whether it may have half a move more, with which the other side begins. */
export function takesHalves(kind: StipulationKind): boolean {
  return kind === 'h#' || kind === 'h=';
}

export const STIPULATION_FORMS = STIPULATION_KINDS.map(
  (kind) => `${kind}N${takesHalves(kind) ? '[.5]' : ''}`,
).join(', ');

/** Takes any case and spacing, the signs for mate that magazines print, and `sh#` or `ser.h#`. */
export function parseStipulation(text: string): Stipulation {
  const tidy = String(text)
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[‡≠]/, '#')
    .replace(/^ser[.\p{Pd}]?|^s(?=h)/u, 'ser-')
    .replace(/,5$|½$/, '.5');
  const [, sign, digits, half] = /^(\D+)(\d+)(\.5)?$/.exec(tidy) ?? [];
  const kind = STIPULATION_KINDS.find((known) => known === sign && (!half || takesHalves(known)));
  const moves = Number(digits) + (half ? 0.5 : 0);
  if (kind && moves >= 1 && moves <= MAX_MATE_MOVES) {
    const [play, goal, beginnerEnds] = MEANINGS[kind];
    return { kind, play, goal, beginnerEnds: beginnerEnds || half !== undefined, moves };
  }
  const input = excerpt(text);
  throw new TriagonalError(
    'invalid-problem',
    `"${input}" is not a stipulation: give one of ${STIPULATION_FORMS}, with N from 1 to ${MAX_MATE_MOVES}`,
    { reason: 'stipulation', input, limit: MAX_MATE_MOVES },
  );
}

export function writeStipulation({ kind, moves }: Pick<Stipulation, 'kind' | 'moves'>): string {
  return kind + (takesHalves(kind) ? moves : Math.floor(moves));
}

/** Who begins by custom, where a list of men does not say. */
export function customaryTurn({ beginnerEnds }: Stipulation): Side {
  return beginnerEnds ? 'white' : 'black';
}

/** Whether the king of the side that begins is the one to be mated or stalemated. */
export function beginnerIsHunted({ goal, beginnerEnds }: Stipulation): boolean {
  return goal === 'selfmate' || goal === 'reflexmate' || !beginnerEnds;
}

export function huntedSide(stipulation: Stipulation, beginner: Side): Side {
  return beginnerIsHunted(stipulation) ? beginner : opposite(beginner);
}

/** The moves of both sides in a helped or series line of `moves` moves. */
export function pliesOf({ play, goal, beginnerEnds }: Stipulation, moves: number): number {
  if (play === 'series') return beginnerEnds ? moves : moves + 1;
  return goal === 'selfmate' ? 2 * moves - 1 : 2 * moves;
}

/** The moves in a line of its set play, in which the other side begins. */
export function setPliesOf(stipulation: Stipulation): number {
  if (stipulation.play === 'series') return stipulation.beginnerEnds ? 0 : 1;
  return pliesOf(stipulation, stipulation.moves) - 1;
}
