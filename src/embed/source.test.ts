import { expect, it } from 'vitest';
import { MENAGERIE } from '../notation/testing/rule-sets.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { readChapters, variantText } from './source.ts';

it.each([
  ['an id', 'hdc', VARIANTS.hdc],
  ['a built-in value', VARIANTS.hdc, VARIANTS.hdc],
  ['a rule file', MENAGERIE.ref, MENAGERIE],
  ['a defined value', MENAGERIE, MENAGERIE],
])('takes its rule set from %s', (_, given, variant) => {
  expect(readChapters({ variant: variantText(given) })[0].game.rules.key).toBe(variant.key);
});

it('reads each game of a text as a chapter, and keeps the others when one is bad', () => {
  const text = '[ChapterName "Race"]\n1. Aa3 *\n\n[Event "Bad"]\n1. Aa5 *\n\n[Stipulation "#1"]\n*';
  expect(readChapters({ text })).toMatchObject([
    { title: 'Race', game: {} },
    { fault: expect.stringContaining('Game 2') },
    { title: '#1', problem: {} },
  ]);
});
