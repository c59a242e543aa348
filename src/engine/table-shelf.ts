import type { Variant } from '../rules/variant.ts';
import { Layout } from '../tables/layout.ts';
import { Tablebase } from '../tables/tablebase.ts';
import type { TableData } from './table-supply.ts';

/** Keeps a thread's tables indexed for as long as each search is handed the same ones. */
export class TableShelf {
  private names = '';
  private tablebase: Tablebase | undefined;

  open(variant: Variant, tables: readonly TableData[]): Tablebase | undefined {
    const names = tables.map(({ name }) => name).join();
    if (names === this.names && this.tablebase?.variant.key === variant.key) return this.tablebase;
    this.names = names;
    this.tablebase = tables.length > 0 ? new Tablebase(variant) : undefined;
    for (const { material, codes } of tables)
      this.tablebase?.add({ layout: new Layout(variant, material), codes });
    return this.tablebase;
  }
}
