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

/** A word is found at the start of one, and a long word also inside one or with another ending. */
function needlesOf(query: string): string[] {
  const words = fold(query).split(' ').filter(Boolean);
  return words.map((word) => (word.length > 4 ? word.replace(/(ing|ion|e|s)$/, '') : ` ${word}`));
}

/**
 * The pages that hold every word, the best first. A page that several rule sets have is listed once:
 * for the first of `entries` in which it is found.
 */
export function search(entries: readonly Entry[], query: string): Hit[] {
  const needles = needlesOf(query);
  const count = (text: string): number =>
    needles.filter((needle) => fold(text).includes(needle)).length;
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
    const best = sentences.reduce((a, b) => (count(b) > count(a) ? b : a));
    const worth = TITLE_WORTH * count(title) + HEADING_WORTH * count(headings) + count(best);
    hits.set(title, { ...entry, worth, excerpt: count(title) === needles.length ? lead : best });
  }
  return [...hits.values()].sort((a, b) => b.worth - a.worth);
}
