import { loadCodes, saveCodes, type TableStore } from './file.ts';
import { Layout } from './layout.ts';
import { endingsFrom, type Material, nameOf } from './material.ts';
import { buildTable } from './retrograde.ts';
import type { Table } from './table.ts';
import type { Tablebase } from './tablebase.ts';

export interface BuildProgress {
  /** The table in hand, such as `KQvKR`. */
  readonly name: string;
  /** Of all that must be built, from 0 to 1. */
  readonly share: number;
}

export interface ProvideOptions {
  readonly store?: TableStore;
  readonly onProgress?: (progress: BuildProgress) => void;
  /** The table is used all the same, and built again next time. */
  readonly onUnsaved?: (error: unknown) => void;
}

/** Loads or builds an ending's table and all that it leads to, and frees any others. */
export async function provideTables(
  tablebase: Tablebase,
  material: Material,
  { store, onProgress, onUnsaved }: ProvideOptions = {},
): Promise<Table> {
  const { variant } = tablebase;
  const tableOf = (men: Material): Table => tablebase.tableOf(men) as Table;
  const endings = endingsFrom(variant, material);
  tablebase.keepOnly(endings);

  const missing: Layout[] = [];
  for (const ending of endings.filter((men) => !tablebase.tableOf(men))) {
    const layout = new Layout(variant, ending);
    const codes = store && (await loadCodes(store, variant, ending));
    if (codes?.[0].length === layout.size) tablebase.add({ layout, codes });
    else missing.push(layout);
  }

  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const layout of missing) {
    const name = nameOf(variant, layout.material);
    const table = buildTable(layout, tableOf, (share) =>
      onProgress?.({ name, share: (done + share * layout.size) / total }),
    );
    done += layout.size;
    tablebase.add(table);
    if (store)
      await saveCodes(store, variant, layout.material, table.codes).catch((error) =>
        onUnsaved?.(error),
      );
  }
  return tableOf(material);
}
