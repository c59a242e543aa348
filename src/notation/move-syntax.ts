import { type Cell, type Coordinates, cellAt, NO_CELL } from '../rules/cell.ts';
import type { Role } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import { axisNames, findCell, mayOmitLevel } from './cells.ts';
import { roleOfLetter } from './letters.ts';

/** One way to understand what stands before the destination. */
export interface Mover extends Partial<Coordinates> {
  /** The origin, if all its coordinates are given; else `NO_CELL`. */
  readonly from: Cell;
  readonly role: Role | undefined;
  /** Whether this reading keeps the letter case as written. */
  readonly exactCase: boolean;
}

export interface PieceMoveSyntax {
  /** Likeliest first. */
  readonly movers: readonly Mover[];
  readonly to: Cell;
  readonly promotion: Role | undefined;
}

export type MoveSyntax = PieceMoveSyntax | { readonly castling: string };

/** The longest real move, spaced out and with every mark, is under half of this. */
const MAX_MOVE_LENGTH = 80;

const FIGURINES: Readonly<Record<string, Role>> = Object.fromEntries(
  (['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const).flatMap((role, index) => [
    ['♔♕♖♗♘♙'[index], role],
    ['♚♛♜♝♞♟'[index], role],
  ]),
);

const MARKS = /(?:[+#†‡≡!?‼⁇⁈⁉]|\([!?]+\)|\(?e\.?p\.?\)?)+$/i;
/** Stands for the dash between a move's cells. */
export const ARROW = /[\p{Pd}−]>|[→⇒⟶➔➜➝➞➡]/gu;
const CASTLING = /^[o0]-?[o0](-?[o0])?-?(z?)$/i;
const PROMOTION = String.raw`(?:[=/]?([a-z]|\p{S})|=?\(([a-z]|\p{S})\))?`;
const NUMERAL = 'VIII|VII|VI|IV|V|III|II|I';
// Anchored at the end, since a move is read from the right.
const DESTINATION = {
  'level-first': new RegExp(`([a-h][a-h][1-8])${PROMOTION}$`, 'iu'),
  'level-last': new RegExp(`([a-h][1-8]-?(?:${NUMERAL}))${PROMOTION}$`, 'iu'),
  flat: new RegExp(`([a-h][1-8](?:-?I)?)${PROMOTION}$`, 'iu'),
};
const LIKE_LETTER = {
  'level-last': new RegExp(`([a-h][1-8]-?(?:${NUMERAL}))([iv])$`),
  flat: /([a-h][1-8])([iI])$/,
};
const LEVEL_LAST_ORIGIN = new RegExp(
  `^(?<file>[a-h])?(?<rank>[1-8])?(?:-?(?<level>${NUMERAL}))?$`,
  'i',
);
// A lone letter may be a level or a file, so the level-first form has a pattern for each.
const ORIGIN = {
  'level-first': [
    /^(?<level>[a-h])(?<file>[a-h])?(?<rank>[1-8])?$/i,
    /^(?<file>[a-h])?(?<rank>[1-8])?$/i,
  ],
  'level-last': [LEVEL_LAST_ORIGIN],
  flat: [LEVEL_LAST_ORIGIN],
};

function namesWholeOrigin(mover: Partial<Coordinates>): mover is Coordinates {
  return mover.file !== undefined && mover.rank !== undefined && mover.level !== undefined;
}

/** All have one shape, which keeps the code that reads them fast. */
function moverOf(
  { file, rank, level, from }: Omit<Mover, 'role' | 'exactCase'>,
  role: Role | undefined,
  exactCase: boolean,
): Mover {
  return { file, rank, level, from, role, exactCase };
}

function readOrigins(variant: Variant, text: string): Mover[] {
  return ORIGIN[variant.notation].flatMap((pattern) => {
    const match = pattern.exec(text);
    if (!match) return [];
    const { file, rank, level } = match.groups ?? {};
    // `b1c3` names a whole cell on a single level, but `B1c3` a bishop and its rank.
    const impliedLevel = mayOmitLevel(variant) && /[a-h]/.test(text) ? 'I' : undefined;
    const indexOn = (axis: keyof Coordinates, name: string | undefined): number | undefined =>
      name === undefined ? undefined : axisNames(variant, axis).indexOf(name);
    const origin = {
      file: indexOn('file', file?.toLowerCase()),
      rank: indexOn('rank', rank),
      level: indexOn('level', level?.toUpperCase() ?? impliedLevel),
    };
    if (Object.values(origin).includes(-1)) return [];
    // A whole cell means the same in any case; a lone `D` or `b` does not.
    const exactCase =
      namesWholeOrigin(origin) || (file === file?.toLowerCase() && level === level?.toUpperCase());
    const from = namesWholeOrigin(origin) ? cellAt(origin) : NO_CELL;
    return [moverOf({ ...origin, from }, undefined, exactCase)];
  });
}

/** The roles that a letter or figurine can stand for, likeliest first. */
function rolesOf(variant: Variant, symbol: string): Role[] {
  const lettered = roleOfLetter(variant, symbol);
  const pictured: Role | undefined = FIGURINES[symbol];
  // Unicode has no settled unicorn, so files borrow the knight or use a sign of their own.
  const mayBeUnicorn = pictured ? pictured === 'knight' : /^[\p{So}\p{Co}]$/u.test(symbol);
  const drawnAs = (art: Role): Role[] =>
    variant.roles.filter((role) => variant.pieces[role].art === art);
  return [
    ...variant.roles.filter((role) => role === lettered),
    ...(pictured ? drawnAs(pictured) : []),
    ...(mayBeUnicorn ? drawnAs('unicorn') : []),
  ];
}

function readMovers(variant: Variant, text: string): Mover[] {
  const [symbol = ''] = text;
  const named = rolesOf(variant, symbol).flatMap((role) =>
    readOrigins(variant, text.slice(symbol.length)).map((origin) =>
      moverOf(origin, role, origin.exactCase && symbol === symbol.toUpperCase()),
    ),
  );
  const unnamed = readOrigins(variant, text);
  if (unnamed.some(({ from }) => from !== NO_CELL)) return [...unnamed, ...named];
  return [...named, ...unnamed.map((origin) => moverOf(origin, 'pawn', origin.exactCase))];
}

/** Where a pawn can promote to a piece lettered I or V, only its case tells it from a numeral. */
function matchDestination(variant: Variant, text: string): RegExpExecArray | null {
  const match =
    variant.notation === 'level-first' ? null : LIKE_LETTER[variant.notation].exec(text);
  const promotes = variant.promotions.some(
    (role) => role === roleOfLetter(variant, match?.[2] ?? ''),
  );
  if (promotes) return match;
  return DESTINATION[mayOmitLevel(variant) ? 'flat' : variant.notation].exec(text);
}

/** A capital X at the start is a piece, where the rule set has one. */
function withoutSeparator(variant: Variant, mover: string): string {
  return mover === 'X' && roleOfLetter(variant, mover) ? mover : mover.replace(/[-x×:]$/i, '');
}

function analyse(variant: Variant, input: string): MoveSyntax | undefined {
  if (input.length > MAX_MOVE_LENGTH) return undefined;
  const text = input
    .normalize('NFKC')
    .replace(/[\s\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(ARROW, '-')
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(MARKS, '');

  const castling = CASTLING.exec(text);
  if (castling) return { castling: `O-O${castling[1] ? '-O' : ''}${castling[2].toLowerCase()}` };

  const match = matchDestination(variant, text);
  if (!match) return undefined;
  const to = findCell(variant, match[1]);
  const promotionSymbol: string | undefined = match[2] ?? match[3];
  const promotion = promotionSymbol
    ? (roleOfLetter(variant, promotionSymbol) ?? rolesOf(variant, promotionSymbol)[0])
    : undefined;
  const movers = readMovers(variant, withoutSeparator(variant, text.slice(0, match.index)));
  if (to === undefined || movers.length === 0 || (promotionSymbol && !promotion)) return undefined;
  return { movers, to, promotion };
}

// A file repeats the same few thousand texts. A longer one may be a slice that would keep a whole
// piece of the file alive.
const MAX_REMEMBERED_LENGTH = 12;
const MAX_REMEMBERED_TEXTS = 30_000;
const remembered = new WeakMap<Variant, Map<string, MoveSyntax | undefined>>();

/** What a move's text says, before any position is consulted; undefined if it is not a move. */
export function readMoveSyntax(variant: Variant, input: string): MoveSyntax | undefined {
  if (input.length > MAX_REMEMBERED_LENGTH) return analyse(variant, input);
  let known = remembered.get(variant);
  if (!known || known.size >= MAX_REMEMBERED_TEXTS) {
    known = new Map();
    remembered.set(variant, known);
  }
  let syntax = known.get(input);
  if (!syntax && !known.has(input)) {
    syntax = analyse(variant, input);
    known.set(input, syntax);
  }
  return syntax;
}

/** Whether a text has the form of a move on this variant's board. */
export function isWrittenMove(variant: Variant, text: string): boolean {
  const syntax = readMoveSyntax(variant, text);
  return syntax !== undefined && !('castling' in syntax && variant.castlings.length === 0);
}
