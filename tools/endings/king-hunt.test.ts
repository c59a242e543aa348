import { expect, it } from 'vitest';
import { parsePosition } from '../../src/notation/position.ts';
import { SMALL_CUBE } from '../../src/notation/testing/rule-sets.ts';
import { figuresOf } from '../../src/tables/figures.ts';
import { armyNamed } from '../../src/tables/material.ts';
import { probe } from '../../src/tables/probe.ts';
import { provideTables } from '../../src/tables/provide.ts';
import { Tablebase } from '../../src/tables/tablebase.ts';
import { VARIANTS } from '../../src/variants/built-in.ts';
import { huntKing } from './king-hunt.ts';

it.each([
  { variant: VARIANTS.raumschach, letters: 'Q' },
  { variant: SMALL_CUBE, letters: 'RN' },
  { variant: SMALL_CUBE, letters: 'QR' },
])('agrees with the table of $letters in $variant.id', async ({ variant, letters }) => {
  const army = armyNamed(variant, letters);
  const tablebase = new Tablebase(variant);
  const { hardest: _, ...counts } = figuresOf(await provideTables(tablebase, army));
  const { hardest, ...hunted } = await huntKing(variant, army);
  expect(hunted).toEqual(counts);
  expect((await probe(tablebase, parsePosition(variant, hardest))).mateIn).toBe(counts.longest);
});
