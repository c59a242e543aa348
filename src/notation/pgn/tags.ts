import { escapeTagValue, unescapeTagValue } from './escape.ts';

/** The tags that every PGN game has, before `Result`, with the values that mean "unknown". */
export const ROSTER: ReadonlyMap<string, string> = new Map([
  ['Event', '?'],
  ['Site', '?'],
  ['Date', '????.??.??'],
  ['Round', '?'],
  ['White', '?'],
  ['Black', '?'],
]);

/** Holds the rule file of a rule set that is not built in, as JSON. */
export const RULES_TAG = 'VariantRules';

/** Tags that a `Game` holds in other ways. */
export const DERIVED_TAGS: readonly string[] = ['Result', 'Variant', RULES_TAG, 'SetUp', 'FEN'];

const SPELLINGS = new Map(
  [...ROSTER.keys(), ...DERIVED_TAGS, 'Termination'].map((name) => [name.toLowerCase(), name]),
);

const QUOTES = `"“”„‟«»'‘’‚`;
const NAME = String.raw`\[([^${QUOTES}\[\]{}\\]{1,100})`;
const PROPER_TAG = new RegExp(String.raw`${NAME}"([^"\\]*(?:\\.[^"\\]*)*)"\s*\]`, 'y');
/** Any quotes, bare ones inside, or no closing bracket. */
const TYPED_TAG = new RegExp(String.raw`${NAME}[${QUOTES}](.*?)[${QUOTES}]\s*(?:\]|$)`, 'y');
const UNQUOTED_TAG = /\[\s*(\p{L}{1,100})[\s:=]([^"“”[\]]*)\]/uy;

export const TAG_LINE = /^\s*\[\s*\w{1,100}\s*["“„].*["”“]\s*\]\s*$/;

export interface Tag {
  readonly name: string;
  readonly value: string;
}

/** A name that other programs can read, in the usual case if it is a known one. */
export function cleanTagName(name: string): string {
  const clean = name.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '_').slice(0, 64) || '_';
  return SPELLINGS.get(clean.toLowerCase()) ?? clean;
}

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

/** The tag whose bracket is at `start`, and where it ends. */
export function readTag(
  text: string,
  start: number,
  quotesOptional: boolean,
): (Tag & { end: number }) | undefined {
  const quoted = matchAt(PROPER_TAG, text, start) ?? matchAt(TYPED_TAG, text, start);
  const match = quoted ?? (quotesOptional ? matchAt(UNQUOTED_TAG, text, start) : null);
  const name = match?.[1].replace(/^[\s\p{Cf}]+|[\s\p{Cf}:=]+$/gu, '');
  if (!match || !name) return undefined;
  const value = quoted ? unescapeTagValue(match[2]) : match[2].trim();
  return { name: cleanTagName(name), value, end: start + match[0].length };
}

export function writeTag({ name, value }: Tag): string {
  return `[${name} "${escapeTagValue(value)}"]`;
}
