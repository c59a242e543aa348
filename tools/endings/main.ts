// Solves endings against a bare king, and keeps their figures beside the rule set:
//   npm run endings -- raumschach Q RN RRR
// Five men on 5×5×5 take 1.5 GB of memory, and four in HDC 3 GB.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Progress } from '../../src/cli/progress.ts';
import { parseVariant } from '../../src/notation/variant-id.ts';
import { figuresOf } from '../../src/tables/figures.ts';
import { armyNamed } from '../../src/tables/material.ts';
import { provideTables } from '../../src/tables/provide.ts';
import { Tablebase } from '../../src/tables/tablebase.ts';
import type { EndingFigures } from '../../src/variants/ending-figures.ts';

const [id, ...armies] = process.argv.slice(2);
const variant = parseVariant(id);
const path = `src/variants/${variant.id}/endings.generated.json`;
const tablebase = new Tablebase(variant);
const progress = new Progress();

function keep(figures: EndingFigures): void {
  const kept: EndingFigures[] = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : [];
  const rows = [...kept.filter(({ army }) => army !== figures.army), figures].sort(
    (one, other) => one.army.length - other.army.length || other.won - one.won,
  );
  writeFileSync(path, `${JSON.stringify(rows, null, 2)}\n`);
}

for (const army of armies) {
  const start = process.cpuUsage();
  const table = await provideTables(tablebase, armyNamed(variant, army), {
    onProgress: ({ name, share }) => progress.update(name, share),
  });
  const figures = figuresOf(table);
  keep(figures);
  const share = ((100 * figures.won) / figures.legal).toPrecision(3);
  const seconds = (process.cpuUsage(start).user / 1e6).toFixed(1);
  progress.note(`K${figures.army}: ${share}% won, longest ${figures.longest}, ${seconds} s of CPU`);
}
