import type { Variant } from '../../../../rules/variant.ts';
import type { PageId } from '../../../shared/teaching/pages.ts';
import type { Content } from '../content.ts';

export interface Entry {
  readonly variant: Variant;
  readonly page: PageId;
  readonly content: Content;
}

export interface Hit extends Entry {
  /** The sentence that fits best. */
  readonly excerpt: string;
}

const TITLE_WORTH = 4;
const HEADING_WORTH = 2;

/** Without case, accents or punctuation, and with a space before each word. */
function fold(text: string): string {
  const plain = text.toLowerCase().replaceAll('ß', 'ss').normalize('NFD').replace(/\p{M}/gu, '');
  return ` ${plain.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()}`;
}

/** Words of a question that say nothing of its subject, in both languages. */
const FILLERS = new Set(
  `a an the is are was do does did can may i my it of in on to for and or how what when where which why who much many
  der die das den dem ein eine einen ist sind kann darf ich mein man es von im zu und oder wie was wann wo welche warum wer viel viele`.split(
    /\s+/,
  ),
);

/** What people type, and the handbook's word for it. */
const SYNONYMS: Readonly<Record<string, string>> = {
  50: 'fifty funfzig',
  value: 'worth',
  values: 'worth value',
  points: 'worth value',
  worth: 'value',
  punkte: 'wert',
  square: 'cell',
  squares: 'cell',
  layer: 'level',
  level: 'layer',
  tie: 'draw',
  unentschieden: 'remis',
  threefold: 'repetition',
  insufficient: 'dead',
  queening: 'promot',
  bewegt: 'zieht',
  herzog: 'duke',
};

/** A word is found at the start of one, and a long word also inside one or with another ending. */
function needleOf(word: string): string {
  return word.length > 4 ? word.replace(/(ing|ion|en|e|s)$/, '') : ` ${word}`;
}

/** For each word that matters, the forms in which it may be found. */
function needlesOf(query: string): string[][] {
  const words = fold(query).split(' ').filter(Boolean);
  const telling = words.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : words).map((word) =>
    [word, ...(Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word].split(' ') : [])].map(needleOf),
  );
}

/**
 * The pages that hold every word, the best first. A page that several rule sets have is listed once:
 * for the first of `entries` in which it is found.
 */
export function search(entries: readonly Entry[], query: string): Hit[] {
  const needles = needlesOf(query);
  const count = (text: string): number => {
    const folded = fold(text);
    return needles.filter((forms) => forms.some((needle) => folded.includes(needle))).length;
  };
  const hits = new Map<string, Hit & { worth: number }>();
  for (const entry of needles.length > 0 ? entries : []) {
    const { title, lead, sections, table = [] } = entry.content;
    const headings = sections.map((section) => section.title).join(' ');
    const sentences = [
      ...[lead, ...sections.map(({ body }) => body)].flatMap((text) => text.split(/(?<=[.?!])\s+/)),
      ...table.map((row) => row.join(' · ')),
    ];
    if (hits.has(title) || count([title, headings, ...sentences].join(' ')) < needles.length)
      continue;
    const headed = sections.find((section) => count(section.title) > 0)?.body;
    const best = sentences.reduce((a, b) => (count(b) > count(a) ? b : a));
    const worth = TITLE_WORTH * count(title) + HEADING_WORTH * count(headings) + count(best);
    hits.set(title, {
      ...entry,
      worth,
      excerpt: count(title) === needles.length ? lead : count(best) > 0 ? best : (headed ?? lead),
    });
  }
  return [...hits.values()].sort((a, b) => b.worth - a.worth);
}
