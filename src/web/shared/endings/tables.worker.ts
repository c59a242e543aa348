import { expose } from 'comlink';
import { parsePosition } from '../../../notation/position.ts';
import { parseVariant } from '../../../notation/variant-id.ts';
import type { VariantLike } from '../../../rules/variant.ts';
import { dealWin } from '../../../tables/deal.ts';
import { armyNamed } from '../../../tables/material.ts';
import { type Probe, probe } from '../../../tables/probe.ts';
import { type BuildProgress, type ProvideOptions, provideTables } from '../../../tables/provide.ts';
import { Tablebase } from '../../../tables/tablebase.ts';
import { tableCache } from './table-cache.ts';

let tablebase: Tablebase | undefined;
let options: ProvideOptions = {};
let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that no table is built twice or freed while it is in use. */
function inTurn<Answer>(
  given: VariantLike,
  task: (tables: Tablebase) => Promise<Answer>,
): Promise<Answer> {
  const answer = queue.then(() => {
    const variant = parseVariant(given);
    if (tablebase?.variant.key !== variant.key) tablebase = new Tablebase(variant);
    return task(tablebase);
  });
  queue = answer.catch(() => undefined);
  return answer;
}

const service = {
  listen(onProgress: (progress: BuildProgress) => void): void {
    options = { store: tableCache, onProgress };
  },

  probe: (variant: VariantLike, fen: string): Promise<Probe> =>
    inTurn(variant, (tables) => probe(tables, parsePosition(tables.variant, fen), options)),

  deal: (variant: VariantLike, army: string): Promise<string | undefined> =>
    inTurn(variant, async (tables) =>
      dealWin(await provideTables(tables, armyNamed(tables.variant, army), options), Math.random),
    ),
};

export type TableService = typeof service;

expose(service);
