import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { FLAT_CHESS } from '../notation/testing/rule-sets.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { fileNameOf } from './file.ts';
import { armyNamed } from './material.ts';
import { provideTables } from './provide.ts';
import { Tablebase } from './tablebase.ts';
import { memoryStore } from './testing/memory-store.ts';

const QUEEN = armyNamed(FLAT_CHESS, 'Q');

async function provide(store) {
  const built = new Set();
  const { codes } = await provideTables(new Tablebase(FLAT_CHESS), QUEEN, {
    store,
    onProgress: ({ name }) => built.add(name),
  });
  return { built: [...built], codes: Buffer.concat(codes).toString('hex') };
}

describe('a cached table', () => {
  it('is built once', async () => {
    const store = memoryStore();
    const first = await provide(store);
    expect(first.built).toEqual(['KvK', 'KQvK']);
    expect(await provide(store)).toEqual({ ...first, built: [] });
  });

  const rewritten = (change) => (file) => gzipSync(change(gunzipSync(file)));
  it.each([
    ['empty', () => new Uint8Array()],
    ['half written', (file) => file.slice(0, file.length >> 1)],
    ['without its checksum', (file) => file.slice(0, -8)],
    ['changed in one bit', (file) => file.with(2000, file[2000] ^ 4)],
    ['of another version', rewritten((bytes) => bytes.with(bytes.indexOf('"version":1') + 10, 57))],
    ['too short inside', rewritten((bytes) => bytes.subarray(0, -2))],
  ])('is built again when %s', async (_, damage) => {
    const store = memoryStore();
    const { codes } = await provide(store);
    const name = fileNameOf(FLAT_CHESS, QUEEN);
    store.files.set(name, damage(store.files.get(name)));
    expect(await provide(store)).toEqual({ built: ['KQvK'], codes });
    expect((await provide(store)).built).toEqual([]);
  });

  it('serves both Raumschachs unless it has a pawn', () => {
    const names = (letters) =>
      [VARIANTS.raumschach, VARIANTS['raumschach-classic'], VARIANTS.hdc].map((variant) =>
        fileNameOf(variant, armyNamed(variant, letters)),
      );
    expect(new Set(names('Q')).size).toBe(2);
    expect(new Set(names('P')).size).toBe(3);
    expect(names('q')).toEqual(names('Q'));
  });
});
