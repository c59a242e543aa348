import type { Position } from '../rules/position.ts';
import { countMen, MAX_MEN } from '../tables/coverage.ts';
import { fileNameOf, loadCodes, type TableStore } from '../tables/file.ts';
import { endingsFrom, type Material, materialOf } from '../tables/material.ts';
import { toShared } from './to-shared.ts';

/** A table as it passes between threads. */
export interface TableData {
  readonly name: string;
  readonly material: Material;
  readonly codes: readonly Uint8Array[];
}

const MOST_OTHER_MEN = MAX_MEN - 2;

/** Of those that only a promotion leads to, the large ones are left out: they are too many. */
function endingsNear(position: Position): Material[] {
  if (countMen(position) > MAX_MEN + 1) return [];
  const material = materialOf(position);
  const afterCapture = material.map((_, index) => material.toSpliced(index, 1));
  const small = material.flatMap((piece) => endingsFrom(position.variant, [piece]));
  return [material, ...afterCapture, ...small].filter(({ length }) => length <= MOST_OTHER_MEN);
}

/** Reads for the search those cached tables that a position is close to. It never builds one. */
export class TableSupply {
  private loaded = new Map<string, TableData>();

  constructor(
    private readonly store: TableStore,
    private readonly sharesMemory: boolean,
  ) {}

  /** With a time limit the search starts with what is in memory, and the rest serves the next. */
  async tablesFor(position: Position, isTimed: boolean): Promise<TableData[]> {
    const { variant } = position;
    const wanted = new Map(endingsNear(position).map((men) => [fileNameOf(variant, men), men]));
    const loaded = new Map([...this.loaded].filter(([name]) => wanted.has(name)));
    this.loaded = loaded;
    const reads = [...wanted]
      .filter(([name]) => !loaded.has(name))
      .map(async ([name, material]) => {
        const codes = await loadCodes(this.store, variant, material);
        if (!codes) return;
        this.loaded.set(name, {
          name,
          material,
          codes: this.sharesMemory ? codes.map((part) => new Uint8Array(toShared(part))) : codes,
        });
      });
    if (!isTimed) await Promise.all(reads);
    return [...loaded.values()];
  }
}
