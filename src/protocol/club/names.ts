import { CLUB_TERMS } from './terms.ts';

/** Each Latin letter, with the digits and the Cyrillic and Greek letters that can pass for it. */
const LOOK_ALIKES = {
  a: 'аАαΑɑ',
  b: 'ВΒ',
  c: 'сС',
  d: 'ԁ',
  e: 'еЕΕ',
  g: 'ɡ',
  h: 'һНΗ',
  j: 'јЈ',
  k: 'кКκΚ',
  l: 'iI1ıіІӏιΙ',
  m: 'МΜ',
  n: 'Ν',
  o: '0оОοΟ',
  p: 'рРρΡ',
  s: 'ѕЅ',
  t: 'ТΤ',
  x: 'хХχΧ',
  y: 'уУΥ',
  z: 'Ζ',
};
const LATIN_OF = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) =>
    [...others].map((other) => [other, latin] as const),
  ),
);

const ACCOUNT_NAME = /^[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*(?:[ _-][\p{L}\p{M}\p{Nd}]+)*$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** What each upright stroke can be read as. In many typefaces, I and l are the same bar. */
const READINGS: [RegExp, string][] = [
  [/L/, 'l'],
  [/l/, 'l|'],
  [/[IІΙӏӀ]/, 'i|'],
  [/1/, 'il|'],
  [/./, 'i'],
];

function lettersOf(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}|[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Equal for all names that look alike, and a few that do not: it finds those to compare. */
export function nameKeyOf(name: string): string {
  // Lower case first, so that a name in any script is found however it is typed.
  const folded = [...lettersOf(name).toLowerCase()].map(
    (letter) => LATIN_OF.get(letter) ?? LATIN_OF.get(letter.toUpperCase()) ?? letter,
  );
  return folded.join('') || name;
}

function strokesOf(name: string): string[] {
  return [...lettersOf(name)]
    .filter((letter) => nameKeyOf(letter) === 'l')
    .map((stroke) => READINGS.find(([pattern]) => pattern.test(stroke))?.[1] ?? '');
}

/** Whether a reader could take one for the other: Anna and Än-na, Alex and AIex, but not Lisa and Ilsa. */
export function lookAlike(one: string, other: string): boolean {
  if (nameKeyOf(one) !== nameKeyOf(other)) return false;
  const others = strokesOf(other);
  return strokesOf(one).every((readings, at) =>
    [...readings].some((as) => others[at]?.includes(as)),
  );
}

/** For a guest whose name is an account's too. */
export function markedAsGuest(name: string): string {
  return `${name} (guest)`;
}

export function isAccountName(name: string): boolean {
  const { shortestName, longestName } = CLUB_TERMS;
  if (name.length < shortestName || name.length > longestName) return false;
  return ACCOUNT_NAME.test(name) && !INVISIBLE.test(name);
}
