import { MAX_BOARD_SIZE, type Step } from '../../rules/cell.ts';
import { MAX_LEAP } from '../../rules/geometry.ts';
import { ROLES } from '../../rules/piece.ts';
import {
  type CastlingEntry,
  NOTATIONS,
  type PawnEntry,
  type PieceEntry,
  type RuleFile,
  SLIDE_KINDS,
  type Weights,
} from '../../rules/rule-file.ts';
import { definitionOf, VARIANT_IDS, VARIANTS } from '../../variants/built-in.ts';
import { standardRole } from '../../variants/standard-pieces.ts';
import { MAX_VALUE, MIN_VALUE } from '../../variants/values.ts';
import {
  byLetter,
  expected,
  isRecord,
  objectOf,
  oneOf,
  optional,
  type Reader,
  refuse,
  setOf,
  textLike,
  wholeNumber,
} from './fields.ts';

export const MIN_BOARD_SIZE = 3;
export const MAX_LEAPS = 4;
export const MAX_NAME_LENGTH = 60;
const MAX_CASTLINGS = 4;
const NEIGHBOURS = 26;
const MAX_GROUPS = 32;
const MAX_GROUP_SIZE = 80;
const MAX_WEIGHT = 9999;
const WORD = /^[a-zA-Z]{1,30}$/;

const readName = textLike(
  new RegExp(String.raw`^(?=.*[\p{L}\p{N}\p{S}])[^\p{Cc}\p{Zl}\p{Zp}]{1,${MAX_NAME_LENGTH}}$`, 'u'),
  `one line of 1 to ${MAX_NAME_LENGTH} characters`,
);

function stepWithin(reach: number): Reader<Step> {
  const readDistance = wholeNumber(-reach, reach);
  return (value, field) => {
    if (!Array.isArray(value) || value.length !== 3)
      return expected(value, field, 'three numbers: file, rank and level');
    const [file, rank, level] = [0, 1, 2].map((at) => readDistance(value[at], `${field}[${at}]`));
    if (!file && !rank && !level) refuse(field, 'zero-step', 'is a step of zero');
    return [file, rank, level];
  };
}

const readLeap: Reader<Step> = (value, field) => {
  const [short, middle, long] = stepWithin(MAX_LEAP)(value, field).map(Math.abs).sort();
  return [short, middle, long];
};

/** A standard piece that is redefined keeps its name and its art, unless it is renamed. */
function readPiece(value: unknown, field: string, letter: string): PieceEntry {
  const role = standardRole(letter);
  const entry = objectOf<PieceEntry>({
    name: (name, path) => readName(name ?? role, path),
    slides: optional(setOf(oneOf(SLIDE_KINDS), SLIDE_KINDS.length)),
    leaps: optional(setOf(readLeap, MAX_LEAPS)),
    art: optional(oneOf(ROLES)),
  })(value, field);
  if (!entry.slides?.length && !entry.leaps?.length)
    refuse(field, 'no-moves', 'has neither slides nor leaps');
  return role && !entry.art && entry.name.toLowerCase() === role
    ? { ...entry, name: role, art: role }
    : entry;
}

function readValue(value: unknown, field: string): number {
  const isInRange = typeof value === 'number' && value >= MIN_VALUE && value <= MAX_VALUE;
  return isInRange
    ? value
    : expected(value, field, `a number of pawns from ${MIN_VALUE} to ${MAX_VALUE}`);
}

/** An object of at most `most` entries, with words for keys. */
function byWord<T>(read: Reader<T>, most: number): Reader<Record<string, T>> {
  return (value, field) => {
    const isFit =
      isRecord(value) &&
      Object.keys(value).length <= most &&
      Object.keys(value).every((key) => WORD.test(key));
    if (!isFit) return expected(value, field, `an object of at most ${most} named entries`);
    return Object.fromEntries(
      Object.entries(value).map(([key, entry]) => [key, read(entry, `${field}.${key}`)]),
    );
  };
}

const readGroups = byWord((value, field) => {
  if (!Array.isArray(value) || value.length > MAX_GROUP_SIZE)
    return expected(value, field, `a list of at most ${MAX_GROUP_SIZE} numbers`);
  return Array.from(value, (weight, at) =>
    wholeNumber(-MAX_WEIGHT, MAX_WEIGHT)(weight, `${field}[${at}]`),
  );
}, MAX_GROUPS);

const readCell = textLike(/^[\w-]{2,7}$/, 'the name of a cell');

const readFields = objectOf<RuleFile>({
  format: oneOf(['triagonal-rules']),
  version: oneOf([1]),
  id: textLike(/^[a-z\d-]{1,40}$/, '1 to 40 lower-case letters, digits and dashes'),
  name: readName,
  board: objectOf<RuleFile['board']>({
    files: wholeNumber(MIN_BOARD_SIZE, MAX_BOARD_SIZE),
    ranks: wholeNumber(MIN_BOARD_SIZE, MAX_BOARD_SIZE),
    levels: wholeNumber(1, MAX_BOARD_SIZE),
  }),
  notation: oneOf(NOTATIONS),
  mirror: (value, field) => {
    const axes = setOf(oneOf(['rank', 'level']), 2)(value, field);
    if (!axes.includes('rank')) expected(value, field, '["rank"] or ["rank", "level"]');
    return axes.sort().reverse();
  },
  pieces: optional(byLetter(readPiece)),
  pawn: objectOf<PawnEntry>({
    moves: setOf(stepWithin(1), NEIGHBOURS),
    captures: setOf(stepWithin(1), NEIGHBOURS),
    promotionLevels: setOf(wholeNumber(1, MAX_BOARD_SIZE), MAX_BOARD_SIZE),
    promotions: (value, field) => {
      const read = textLike(/^[A-JL-OQ-Z]*$/, 'capital letters other than K and P, as in "QRBN"');
      return [...new Set(read(value, field))].join('');
    },
    doubleStepRank: optional(wholeNumber(1, MAX_BOARD_SIZE)),
  }),
  castling: optional(
    setOf(
      objectOf<CastlingEntry>({
        right: textLike(/^[A-Z]$/, 'one capital letter'),
        written: oneOf(['O-O', 'O-O-O', 'O-Oz', 'O-O-Oz']),
        king: readCell,
        rook: readCell,
      }),
      MAX_CASTLINGS,
    ),
  ),
  values: optional(byLetter(readValue)),
  start: (value, field) =>
    textLike(/^.{1,1000}$/s, 'a position string')(value, field).replace(/\s+/g, ' '),
  weights: optional(
    objectOf<Weights>({
      pieceValues: byWord(wholeNumber(1, MAX_WEIGHT), ROLES.length),
      opening: readGroups,
      ending: readGroups,
    }),
  ),
});

/** Every field checked on its own, and what `extends` names filled in. */
export function readShape(json: unknown): RuleFile {
  if (!isRecord(json)) return expected(json, '', 'a JSON object');
  const { $schema: _, extends: baseId, ...own } = json;
  oneOf(['triagonal-rules'])(own.format, 'format');
  if (typeof own.version === 'number' && own.version > 1)
    refuse('version', 'newer-version', `is ${own.version}, which needs a newer Triagonal`);

  const base = optional(oneOf(VARIANT_IDS))(baseId, 'extends');
  if (!base) return readFields(own, '');
  const { version: _version, id: _id, name: _name, ...inherited } = definitionOf(VARIANTS[base]);
  const pawn = isRecord(own.pawn) ? { pawn: { ...inherited.pawn, ...own.pawn } } : {};
  return readFields({ ...inherited, ...own, ...pawn }, '');
}
