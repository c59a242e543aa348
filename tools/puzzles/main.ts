import { readFile, writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { variantOverrideOption, wholeNumber } from '../../src/cli/options.ts';
import { Progress } from '../../src/cli/progress.ts';
import { loadNetwork } from '../../src/engine/network-supply.ts';
import { GOALS, MOTIFS } from '../../src/exercise/puzzles/puzzle.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import { VARIANT_IDS } from '../../src/variants/built-in.ts';
import { holdsUp } from './check.ts';
import { Collection } from './collection.ts';
import { mineGame } from './mine.ts';
import { buildSet } from './publish.ts';
import { isFull } from './quotas.ts';
import { Workbench } from './workbench.ts';

interface Options {
  readonly variant?: VariantId;
}

const RETIRED_FILE = 'src/exercise/puzzles/retired.json';

const progress = new Progress();

function benchesOf({ variant }: Options): Workbench[] {
  return (variant ? [variant] : VARIANT_IDS).map((id) => new Workbench(id));
}

async function mine(
  options: Options & { seed: number; seconds: number; scarce?: boolean },
): Promise<void> {
  const { seed, scarce = false } = options;
  for (const bench of benchesOf(options)) {
    const { variant, work } = bench;
    const collection = new Collection(bench);
    const end = performance.now() + 1000 * options.seconds;
    let game = work.games[seed] ?? 0;
    const isDone = (): boolean =>
      scarce
        ? ![...GOALS, ...MOTIFS].some((theme) => collection.isScarce(theme))
        : isFull(variant, collection.sorts);
    for (; performance.now() < end && !isDone(); game++) {
      work.drafts.push(...mineGame(collection, seed, game, scarce));
      work.games[seed] = game + 1;
      await bench.save();
      progress.update(`${variant}: ${game + 1} games, ${collection.drafts.length} puzzles`);
    }
    progress.note(
      `${variant}: ${collection.drafts.length} puzzles, ${bench.published.length} of them published`,
    );
  }
}

async function publish(options: Options): Promise<void> {
  for (const bench of benchesOf(options)) {
    const set = await buildSet(bench, (done) => progress.update(`Rating ${bench.variant}`, done));
    await bench.publish(set);
    progress.note(`${bench.setPath}: ${set.puzzles.length} puzzles`);
  }
}

async function check(options: Options): Promise<void> {
  for (const { variant, published } of benchesOf(options)) {
    const network = await loadNetwork(variant, readFile);
    const failed = published.filter((puzzle, index) => {
      progress.update(`Checking ${variant}`, index / published.length);
      return !holdsUp(variant, network, puzzle);
    });
    const retired = JSON.parse(await readFile(RETIRED_FILE, 'utf8'));
    retired[variant] = failed.map(({ id }) => id).sort();
    await writeFile(RETIRED_FILE, `${JSON.stringify(retired, undefined, 2)}\n`);
    progress.note(`${variant}: ${failed.length} of ${published.length} puzzles retired`);
  }
}

const program = new Command('npm run puzzles --').description(
  'make puzzles; each command can be stopped, and goes on from there when run again',
);
program
  .command('mine')
  .description('find puzzles in engine games, until the quotas are met')
  .addOption(variantOverrideOption())
  .option('--seed <number>', 'the seed of the games', wholeNumber(0, 2 ** 31 - 1), 1907)
  .option('--seconds <count>', 'the longest time for each rule set', wholeNumber(1, 1e6), 3600)
  .option('--scarce', 'look only for themes that have too few puzzles, whatever the quotas')
  .action(mine);
program
  .command('publish')
  .description('add what was found to the sets, with themes and ratings')
  .addOption(variantOverrideOption())
  .action(publish);
program
  .command('check')
  .description(
    'retire the puzzles whose solution the engine at full strength does not find clearly best',
  )
  .addOption(variantOverrideOption())
  .action(check);
await program.parseAsync();
