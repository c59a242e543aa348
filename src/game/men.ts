import { checkArgument, SNAPSHOT, TEXT } from '../notation/arguments.ts';
import { cellCoordinates, findCell, writeCell } from '../notation/cells.ts';
import { excerpt, type MenFault, TriagonalError } from '../notation/error.ts';
import { englishLetterOfMan } from '../notation/german-letters.ts';
import { roleOfLetter } from '../notation/letters.ts';
import { type Piece, ROLES, type Role, SIDES, type Side } from '../rules/piece.ts';
import { tablesOf } from '../rules/tables.ts';
import type { Variant, VariantLike } from '../rules/variant.ts';
import { Snapshot } from './snapshot.ts';

/** A full board of 512 men takes about 4,000 characters. */
const MAX_LENGTH = 10_000;
/** From `Ka1-VIII` down to `a1`. */
const MAN_LENGTHS = [8, 7, 6, 5, 4, 3, 2];
const SIDE = 'white|black|wei(?:ß|ss)|schwarz';
const STARTS_WITH_SIDE = new RegExp(`^[\\s"'“„]*(?:${SIDE})(?![\\p{L}\\d])`, 'iu');
const IS_SIDE = new RegExp(`^(?:${SIDE})$`, 'iu');
const IS_GERMAN_SIDE = /^(?:wei|schwarz)/i;
const TURN = new RegExp(`(${SIDE})\\s+(?:to\\s+(?:move|play)|am\\s+Zuge?)`, 'iu');
const COUNT = /\(\s*\d+\s*(?:\+\s*\d+\s*)?\)/g;
const WORD = /[^\s,;:."'“”„]+/g;

interface Man {
  readonly role: Role;
  readonly cell: string;
}

function refuse(reason: MenFault, input: string, cause: string): never {
  const message = `Invalid list of men: ${cause}`;
  throw new TriagonalError('invalid-men', message, { reason, input: excerpt(input) });
}

export function sideNamed(word: string): Side | undefined {
  if (!IS_SIDE.test(word)) return undefined;
  return /^w/i.test(word) ? 'white' : 'black';
}

function roleLettered(variant: Variant, letter: string): Role | undefined {
  // Problemists write S for the knight.
  const role = roleOfLetter(variant, letter) ?? roleOfLetter(variant, letter.replace(/s/i, 'N'));
  return role && variant.roles.includes(role) ? role : undefined;
}

/** A letter and a cell, such as `KAc1`. A pawn may go without its letter. */
export function parseMan(variant: Variant, word: string): Man | undefined {
  const pawnCell = findCell(variant, word);
  const cell = pawnCell ?? findCell(variant, word.slice(1));
  const role = pawnCell === undefined ? roleLettered(variant, word.charAt(0)) : 'pawn';
  return role && cell !== undefined ? { role, cell: writeCell(variant, cell) } : undefined;
}

/** Men run together, as in `REa2Eb2` or `KAa1QBb2`: a cell without a letter has the role before it. */
function parseRun(variant: Variant, word: string): Man[] | undefined {
  const men: Man[] = [];
  for (let rest = word; rest !== ''; ) {
    const head = MAN_LENGTHS.map((length) => rest.slice(0, length)).find((it) =>
      parseMan(variant, it),
    );
    if (!head) return undefined;
    const man = parseMan(variant, head) as Man;
    men.push(findCell(variant, head) ? { ...(men.at(-1) ?? man), cell: man.cell } : man);
    rest = rest.slice(head.length);
  }
  return men;
}

export function writeMan(variant: Variant, role: Role, cell: string): string {
  return variant.pieces[role].letter + cell;
}

/** The rights whose king and rook are at home, out of `rights` or else of all. */
export function castlingAtHome({ variant, pieces }: Snapshot, rights?: string): string {
  const held = tablesOf(variant).castlings.filter(({ right, side, king, rook }) => {
    const stands = (cell: number, role: Role): boolean => {
      const piece = pieces.get(writeCell(variant, cell));
      return piece?.side === SIDES[side] && piece.role === role;
    };
    return (rights?.includes(right) ?? true) && stands(king, 'king') && stands(rook, 'rook');
  });
  return held.map(({ right }) => right).join('') || '-';
}

export function looksLikeMen(text: string): boolean {
  return STARTS_WITH_SIDE.test(text);
}

/**
 * The app writes the rule set's own letters in every language. So a German list has German letters
 * only if all of them can be, and one must be.
 */
function inOwnLetters(variant: Variant, words: readonly string[]): readonly string[] {
  const isLettered = (word: string): boolean =>
    !sideNamed(word) && !MAN_LENGTHS.some((length) => findCell(variant, word.slice(0, length)));
  const letters = words.filter(isLettered).map((word) => word.charAt(0));
  const isOwn = (letter: string): boolean =>
    variant.roles.some((role) => role === roleOfLetter(variant, letter));
  if (!IS_GERMAN_SIDE.test(words[0]) || !letters.every(englishLetterOfMan) || letters.every(isOwn))
    return words;
  return words.map((word) =>
    isLettered(word) ? englishLetterOfMan(word.charAt(0)) + word.slice(1) : word,
  );
}

function parseMen(variant: Variant, text: string): Map<string, Piece> {
  const pieces = new Map<string, Piece>();
  let side: Side | undefined;
  const words = text.replace(TURN, '').replace(COUNT, '').match(WORD) ?? [];
  const translated = inOwnLetters(variant, words);
  for (const [index, word] of words.entries()) {
    const named = sideNamed(word);
    side = named ?? side ?? refuse('no-side', word, 'it has to begin with "White" or "Black"');
    if (named) continue;
    const men =
      parseRun(variant, translated[index]) ??
      refuse('man', word, `"${excerpt(word)}" is not a piece and a cell of ${variant.name}`);
    for (const { role, cell } of men) {
      if (pieces.has(cell)) refuse('cell-twice', cell, `two men stand on ${cell}`);
      pieces.set(cell, { side, role });
    }
  }
  return pieces;
}

/**
 * A position, legal or not, from a list such as `White KAc1 REa2, Black KCa1`. `turn` holds unless
 * the list says "Black to move". As in problems, a king and rook at home may castle.
 */
export function readMen(variant: VariantLike, text: string, turn: Side = 'white'): Snapshot {
  checkArgument('A list of men', text, TEXT);
  if (text.length > MAX_LENGTH)
    refuse('too-long', text, `it is longer than ${MAX_LENGTH} characters`);
  const empty = Snapshot.empty(variant);
  const snapshot = empty.with({
    pieces: parseMen(empty.variant, text),
    turn: sideNamed(TURN.exec(text)?.[1] ?? '') ?? turn,
  });
  return snapshot.with({ castling: castlingAtHome(snapshot) });
}

/** A position string or a list of men; without either, the start. */
export function readFenOrMen(variant: VariantLike, text?: string, turn?: Side): Snapshot {
  return text && looksLikeMen(text)
    ? readMen(variant, text, turn)
    : Snapshot.fromFen(variant, text);
}

/** One side's men, from the king down to the pawns. */
export function menOf({ variant, pieces }: Snapshot, side: Side): string[] {
  const order = ([cell, { role }]: [string, Piece]): number => {
    const { file, rank, level } = cellCoordinates(variant, cell);
    return -512 * ROLES.indexOf(role) + 64 * level + 8 * file + rank;
  };
  return [...pieces]
    .filter(([, piece]) => piece.side === side)
    .sort((one, other) => order(one) - order(other))
    .map(([cell, { role }]) => writeMan(variant, role, cell));
}

/** The list that `readMen` reads. It does not say who is to move. */
export function writeMen(
  snapshot: Snapshot,
  sideNames: Readonly<Record<Side, string>> = { white: 'White', black: 'Black' },
): string {
  checkArgument('The position', snapshot, SNAPSHOT);
  return SIDES.map((side) => [sideNames[side], ...menOf(snapshot, side)].join(' ')).join(', ');
}

/** As under a diagram: `3+1`, White first. */
export function countMen({ pieces }: Pick<Snapshot, 'pieces'>): string {
  return SIDES.map((side) => [...pieces.values()].filter((man) => man.side === side).length).join(
    '+',
  );
}
