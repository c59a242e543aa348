import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { randomRules } from '../../rules/testing/random-rules.ts';
import { definitionOf, VARIANTS } from '../../variants/built-in.ts';
import { PRESETS } from '../../variants/presets/presets.ts';
import { MAX_REMEMBERED_VARIANTS } from '../../variants/remembered.ts';
import { refusalOf } from '../testing/helpers.ts';
import { FLAT_CHESS, MENAGERIE, SMALL_CUBE } from '../testing/rule-sets.ts';
import { defineFromBytes } from './bytes.ts';
import { defineVariant } from './define.ts';
import schema from './rules.schema.json' with { type: 'json' };
import { writeRuleFile } from './write.ts';

const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(schema);
const HEAD = { format: 'triagonal-rules', version: 1, id: 'mine', name: 'Mine' };
const file = (changes) => ({ ...HEAD, extends: 'raumschach', ...changes });
const leaper = { name: 'leaper', leaps: [[0, 0, 2]] };
const castling = { right: 'K', written: 'O-O', king: 'Ad1', rook: 'Ae1' };

describe('a bad file is refused with its field and cause', () => {
  const SEEN_BY_SCHEMA = [
    [{ format: 'other' }, 'format', 'wrong-value'],
    [{ version: 2, novelty: true }, 'version', 'newer-version'],
    [{ colour: 'red' }, 'colour', 'unknown-field'],
    [{ pawn: { jumps: [] } }, 'pawn.jumps', 'unknown-field'],
    [{ extends: undefined }, 'board', 'missing-field'],
    [{ id: 'hdc' }, 'id', 'built-in-id'],
    [{ id: '../up' }, 'id', 'wrong-value'],
    [{ name: '' }, 'name', 'wrong-value'],
    [{ board: { files: 9, ranks: 5, levels: 5 } }, 'board.files', 'wrong-value'],
    [{ pieces: { K: leaper } }, 'pieces.K', 'piece-letter'],
    [{ pieces: { Z: { name: 'z', leaps: [[0, 0, 4]] } } }, 'pieces.Z.leaps[0][2]', 'wrong-value'],
    [{ pawn: { moves: [[0, 0, 0]] } }, 'pawn.moves[0]', 'zero-step'],
    [{ pawn: { moves: [] } }, 'pawn.moves', 'no-moves'],
    [{ values: { Q: 99 } }, 'values.Q', 'wrong-value'],
  ];
  const OTHERS = [
    [{ pieces: { Y: leaper, Z: leaper } }, 'pieces', 'too-many-kinds'],
    [{ pieces: { Z: { name: 'z' } } }, 'pieces.Z', 'no-moves'],
    [{ pawn: { promotions: 'QZ' } }, 'pawn.promotions', 'undefined-piece'],
    [{ pawn: { promotions: '' } }, 'pawn.promotions', 'no-promotions'],
    [{ pawn: { moves: [[0, -1, 0]] } }, 'pawn.moves[0]', 'backward-step'],
    [{ pawn: { captures: [[1, 0, -1]] } }, 'pawn.captures[0]', 'backward-step'],
    [{ pawn: { doubleStepRank: 3 } }, 'pawn.doubleStepRank', 'double-step'],
    [{ castling: [castling] }, 'castling[0]', 'castling'],
    [{ board: { files: 5, ranks: 5, levels: 4 } }, 'start', 'start'],
    [{ start: VARIANTS.raumschach.start.replace('K', 'Q') }, 'start', 'start'],
  ];

  test.each([...SEEN_BY_SCHEMA, ...OTHERS])('%j', (changes, field, reason) => {
    const { code, details, message } = refusalOf(() =>
      defineVariant(JSON.stringify(file(changes))),
    );
    expect([code, details.field, details.reason]).toEqual(['invalid-rules', field, reason]);
    expect(message).toContain(`"${field}"`);
  });

  test('the schema sees what a single field shows', () => {
    expect(SEEN_BY_SCHEMA.filter(([changes]) => fitsSchema(file(changes)))).toEqual([]);
  });

  test.each([
    ['{"format": ', 'not-json'],
    [' '.repeat(40_000), 'too-long'],
    ['['.repeat(9000) + ']'.repeat(9000), 'wrong-value'],
  ])('text %#', (text, reason) => {
    expect(refusalOf(() => defineVariant(text)).details.reason).toBe(reason);
  });
});

test('sound files fit the schema, and read back from their written form', () => {
  const builtIn = Object.values(VARIANTS).map((variant) => ({ ...definitionOf(variant), ...HEAD }));
  const defined = [FLAT_CHESS, SMALL_CUBE, MENAGERIE, ...[1, 2, 3, 4].map(randomRules)].map(
    definitionOf,
  );
  const odd = file({
    extends: 'hdc',
    name: '[\u00a0"a",  b]',
    castling: null,
    pawn: { doubleStepRank: null },
    start: VARIANTS.hdc.start.replace('KQLUkqlu', '-'),
  });
  for (const json of [...PRESETS, ...builtIn, ...defined, odd]) {
    expect(fitsSchema(json), JSON.stringify(fitsSchema.errors)).toBe(true);
    const variant = defineVariant(json);
    expect(defineVariant(writeRuleFile(variant.ref)).key).toBe(variant.key);
  }
});

test.each(['utf8', 'utf16le', 'latin1'])(
  'a file saved on Windows as %s reads the same',
  (encoding) => {
    const json = file({ name: 'Würfel' });
    const text = (encoding === 'latin1' ? '' : '\ufeff') + JSON.stringify(json, undefined, '\t');
    const bytes = Buffer.from(text.replaceAll('\n', '\r\n'), encoding);
    expect(defineFromBytes(bytes)).toBe(defineVariant(json));
  },
);

test('only so many definitions are kept in memory', () => {
  const first = defineVariant(file({}));
  expect(defineVariant(file({}))).toBe(first);
  for (let index = 0; index < MAX_REMEMBERED_VARIANTS; index++)
    defineVariant(file({ name: `Rules ${index}` }));
  expect(defineVariant(file({}))).not.toBe(first);
});
