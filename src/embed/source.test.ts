import { expect, it } from 'vitest';
import { MENAGERIE } from '../notation/testing/rule-sets.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { readContent, variantText } from './source.ts';

it.each([
  ['an id', 'hdc', VARIANTS.hdc],
  ['a built-in value', VARIANTS.hdc, VARIANTS.hdc],
  ['a rule file', MENAGERIE.ref, MENAGERIE],
  ['a defined value', MENAGERIE, MENAGERIE],
])('takes its rule set from %s', (_, given, variant) => {
  expect(readContent({ variant: variantText(given) }).game.rules.key).toBe(variant.key);
});
