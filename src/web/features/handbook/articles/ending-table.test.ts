import { expect, it } from 'vitest';
import { Phrasebook } from '../../../../board/texts/phrasebook.ts';
import { VARIANTS } from '../../../../variants/built-in.ts';
import { endingTable } from './ending-table.ts';
import en from './texts/en.ts?words';

const english = new Phrasebook('en', en);
const tableOf = (variant) => endingTable(variant, (key, values) => english.say(key, values));

it('has a name for every army that can win', () => {
  const names = Object.values(VARIANTS).flatMap((variant) => tableOf(variant).slice(1));
  expect(Object.values(en.army)).toEqual(expect.arrayContaining(names.map(([name]) => name)));
});

it('gives the shares that other programs have found', () => {
  expect(tableOf(VARIANTS.raumschach)).toEqual(
    expect.arrayContaining([
      ['Queen', '100%', '8'],
      ['Rook and knight', '0.38%', '16'],
      ['Two knights', '0.004%', '1'],
    ]),
  );
  expect(tableOf(VARIANTS.hdc)).toContainEqual(['Queen', '1%', '9']);
});
