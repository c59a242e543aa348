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

/** Equal for names that a reader could take for one another, such as Anna, ANNA and Än-na. */
export function nameKeyOf(name: string): string {
  const letters = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}|[^\p{L}\p{M}\p{N}]/gu, '');
  // Lower case first, so that a name in any script is found however it is typed.
  const folded = [...letters.toLowerCase()].map(
    (letter) => LATIN_OF.get(letter) ?? LATIN_OF.get(letter.toUpperCase()) ?? letter,
  );
  return folded.join('') || name;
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
