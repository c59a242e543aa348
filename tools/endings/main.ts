// Solves endings against a bare king, and keeps their figures beside the rule set:
//   npm run endings -- raumschach Q RN RRR
// An army is one pawn, or officers. Three on 5×5×5, or two in HDC, take about 1 GB of memory.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Progress } from '../../src/cli/progress.ts';
import { parseVariant } from '../../src/notation/variant-id.ts';
import { figuresOf } from '../../src/tables/figures.ts';
import { armyNamed, type Material } from '../../src/tables/material.ts';
import { provideTables } from '../../src/tables/provide.ts';
import { Tablebase } from '../../src/tables/tablebase.ts';
import type { EndingFigures } from '../../src/variants/endings.ts';
import { huntKing } from './king-hunt.ts';

const [id, ...armies] = process.argv.slice(2);
const variant = parseVariant(id);
const path = `src/variants/${variant.id}/endings.generated.json`;
const progress = new Progress();

function keep(figures: EndingFigures): void {
  const kept: EndingFigures[] = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : [];
  const rows = [...kept.filter(({ army }) => army !== figures.army), figures].sort(
    (one, other) => one.army.length - other.army.length || other.won - one.won,
  );
  writeFileSync(path, `${JSON.stringify(rows, null, 2)}\n`);
}

async function solve(army: Material): Promise<EndingFigures> {
  if (army.length === 1) return figuresOf(await provideTables(new Tablebase(variant), army));
  return huntKing(variant, army, (moves, share) => progress.update(`won within ${moves}`, share));
}

for (const letters of armies) {
  const start = process.cpuUsage();
  const figures = await solve(armyNamed(variant, letters));
  keep(figures);
  const share = ((100 * figures.won) / figures.legal).toPrecision(3);
  const seconds = (process.cpuUsage(start).user / 1e6).toFixed(1);
  progress.note(`K${figures.army}: ${share}% won, longest ${figures.longest}, ${seconds} s of CPU`);
}
