import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { writeFileAtomically } from '../../src/cli/files.ts';
import { variantOverrideOption, wholeNumber } from '../../src/cli/options.ts';
import { Progress } from '../../src/cli/progress.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import { VARIANT_IDS } from '../../src/variants/built-in.ts';
import type { PuzzleSet } from '../../src/web/features/puzzles/puzzle.ts';
import { type Quotas, totalOf } from './collection.ts';
import { minePuzzles } from './mine.ts';

const QUOTAS: Readonly<Record<VariantId, Quotas>> = {
  raumschach: { checking: [56, 60, 40], quiet: [0, 6, 12] },
  'raumschach-classic': { checking: [56, 60, 40], quiet: [0, 6, 12] },
  hdc: { checking: [22, 24, 14], quiet: [0, 0, 0] },
};

/** One puzzle a line, so that a new set shows as a readable difference. */
function writeSet({ puzzles, ...head }: PuzzleSet): string {
  const lines = puzzles.map((puzzle) => JSON.stringify(puzzle)).join(',\n');
  return `${JSON.stringify(head).slice(0, -1)},"puzzles":[\n${lines}\n]}\n`;
}

const options = new Command('npm run puzzles --')
  .description('mine puzzles from engine games, and prove each with the solver')
  .addOption(variantOverrideOption())
  .option('--seed <number>', 'the seed of the games', wholeNumber(0, 2 ** 31 - 1), 1907)
  .option('--games <count>', 'the most games for each rule set', wholeNumber(1, 1e6), 500)
  .option('--out <folder>', 'where the sets are written', 'src/web/features/puzzles/data')
  .parse()
  .opts<{ variant?: VariantId; seed: number; games: number; out: string }>();

mkdirSync(options.out, { recursive: true });
const progress = new Progress();
for (const variant of options.variant ? [options.variant] : VARIANT_IDS) {
  const quotas = QUOTAS[variant];
  const plan = { variant, quotas, seed: options.seed, maxGames: options.games };
  const set = minePuzzles(plan, (games, count) =>
    progress.update(`${variant}: ${games} games, ${count} of ${totalOf(quotas)} puzzles`),
  );
  const path = join(options.out, `${variant}.generated.json`);
  await writeFileAtomically(path, writeSet(set));
  progress.note(`${path}: ${set.puzzles.length} of ${totalOf(quotas)} puzzles`);
}
