import { describe, expect, it } from 'vitest';
import { VARIANTS } from '../../../../variants/built-in.ts';
import { isRole, pagesOf } from '../../../shared/teaching/pages.ts';
import { OUTLINES } from '../articles/articles.ts';
import ARTICLES_DE from '../articles/texts/de.ts';
import ARTICLES_EN from '../articles/texts/en.ts?words';
import { EXAMPLES, openExample } from './examples.ts';

const ENDINGS = {
  checkmate: 'checkmate',
  queenMates: 'checkmate',
  stalemate: 'stalemate',
  repetition: 'repetition',
  fiftyMoves: 'fifty-moves',
  deadPosition: 'dead-position',
};
const WRITTEN = [
  [/^promote/, /=Q/],
  [/^castle/, /^O-O/],
  [/^passant/, /e\.p\./],
];

describe.each(Object.values(VARIANTS))('the handbook of $id', (variant) => {
  it('has a text for exactly the articles that it lists', () => {
    const articles = pagesOf(variant).filter((page) => !isRole(page));
    expect(Object.keys(OUTLINES[variant.id]).sort()).toEqual(articles.sort());
  });

  it.each(Object.values(EXAMPLES[variant.id]).flat())('plays $id as described', (example) => {
    const game = openExample(variant.id, example);
    for (const move of example.line.split(' ')) {
      expect(game.outcome()).toBeUndefined();
      expect(game.play(move).uci).toBe(move);
    }
    expect(game.outcome()?.reason).toBe(ENDINGS[example.id]);
    const [, written = /./] = WRITTEN.find(([id]) => id.test(example.id)) ?? [];
    expect(game.current.move.san).toMatch(written);
  });
});

it.each(Object.keys(ARTICLES_EN.table))('has a full table of %s in both languages', (table) => {
  const widths = ({ table: tables }) =>
    tables[table].split('\n').map((row) => row.split('|').length);
  expect(new Set(widths(ARTICLES_EN)).size).toBe(1);
  expect(widths(ARTICLES_DE)).toEqual(widths(ARTICLES_EN));
});
