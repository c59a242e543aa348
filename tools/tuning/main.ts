import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { variantOverrideOption, wholeNumber } from '../../src/cli/options.ts';
import { type Weights, weightsOf } from '../../src/engine/eval/weights.ts';
import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import { writeRuleFile } from '../../src/notation/rule-file/write.ts';
import { parseVariant } from '../../src/notation/variant-id.ts';
import { randomFractions } from '../../src/rules/random.ts';
import { isBuiltIn, type Variant, type VariantLike } from '../../src/rules/variant.ts';
import { definitionOf, VARIANT_IDS } from '../../src/variants/built-in.ts';
import { fitWeights, meanSquaredError } from './fit.ts';
import { playTrainingGame, readGames, type TrainingGame } from './games.ts';
import { priorOf } from './prior.ts';
import { samplesOf } from './samples.ts';
import { tunedFile } from './tuned-file.ts';

interface Options {
  readonly variant?: VariantLike;
  readonly rounds: number;
  readonly positions: number;
  readonly nodes: number;
  readonly window: number;
  readonly data: string;
  readonly out?: string;
  readonly fromScratch?: boolean;
}

const HELD_OUT_EVERY = 10;

/** The newest games that hold `positions` positions: older ones were played by weaker weights. */
function newest(games: readonly TrainingGame[], positions: number): TrainingGame[] {
  let first = games.length;
  for (let held = 0; first > 0 && held < positions; ) held += games[--first].moves.length;
  return games.slice(first);
}

/** One group a line, so that a diff shows what moved. */
function writeWeights(file: string, weights: Weights): void {
  mkdirSync(dirname(file), { recursive: true });
  const text = JSON.stringify(weights, undefined, 1).replace(/\[[^\]]*\]/g, (list) =>
    list.replace(/\s/g, ''),
  );
  writeFileSync(file, `${text}\n`);
}

/** Writes what was learned, and says what and where. */
function keep(variant: Variant, weights: Weights, folder: string | undefined): string {
  if (isBuiltIn(variant)) {
    writeWeights(join(folder ?? 'src/variants', variant.id, 'weights.generated.json'), weights);
    return JSON.stringify(weights.pieceValues);
  }
  const tuned = tunedFile(variant, weights);
  const file = join(folder ?? '.', `${variant.id}.tuned.json`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, writeRuleFile(tuned));
  return `${JSON.stringify(tuned.values)} in ${file}`;
}

/** Two rule files with one id do not share their games, unless they differ only in what was learned. */
function gamesNameOf(variant: Variant): string {
  if (isBuiltIn(variant)) return variant.id;
  const rules = JSON.stringify({ ...definitionOf(variant), values: undefined, weights: undefined });
  return `${variant.id}-${createHash('sha256').update(rules).digest('hex').slice(0, 8)}`;
}

function tune(variant: Variant, options: Options): void {
  const gamesFile = join(options.data, `${gamesNameOf(variant)}.jsonl`);
  const games = readGames<TrainingGame>(gamesFile);
  let weights = options.fromScratch ? priorOf(variant) : weightsOf(variant);
  for (let round = 1; round <= options.rounds; round++) {
    const searcher = new Searcher({
      hash: allocateHash(2, false),
      weights: () => weights,
    });
    for (let played = 0; played < options.positions; ) {
      searcher.newGame();
      const game = playTrainingGame(
        variant,
        (position) => searcher.searchPosition(position, { nodes: options.nodes }),
        randomFractions(games.length),
      );
      games.push(game);
      appendFileSync(gamesFile, `${JSON.stringify(game)}\n`);
      played += game.moves.length;
    }

    const recent = newest(games, options.window);
    const training = samplesOf(
      variant,
      weights,
      recent.filter((_, index) => index % HELD_OUT_EVERY !== 0),
    );
    const heldOut = samplesOf(
      variant,
      weights,
      recent.filter((_, index) => index % HELD_OUT_EVERY === 0),
    );
    const before = meanSquaredError(weights, heldOut);
    weights = fitWeights(variant, training);
    const errors = `held-out error ${before.toFixed(5)} → ${meanSquaredError(weights, heldOut).toFixed(5)}`;
    console.log(
      `${variant.id}, round ${round}: ${recent.length} games, ${training.length} quiet positions, ${errors}`,
    );
    console.log(`  ${keep(variant, weights, options.out)}`);
  }
}

const options = new Command('npm run tune --')
  .description(
    'Learn the evaluation from self-play. Games are kept, so a later run goes on from an earlier one.',
  )
  .addOption(variantOverrideOption())
  .option('--rounds <count>', 'how often to play and then fit', wholeNumber(1, 1000), 6)
  .option('--positions <count>', 'positions to play in each round', wholeNumber(0, 1e8), 100_000)
  .option('--nodes <count>', 'nodes for each move', wholeNumber(1, 1e8), 1500)
  .option(
    '--window <count>',
    'how many of the newest positions to fit',
    wholeNumber(1000, 1e8),
    400_000,
  )
  .option('--data <folder>', 'where the games are kept', '.cache/tuning')
  .option(
    '--out <folder>',
    'where the weights are written: src/variants, or for a rule file this folder',
  )
  .option('--from-scratch', 'start from rough guesses instead of the shipped weights')
  .parse()
  .opts<Options>();

mkdirSync(options.data, { recursive: true });
for (const id of options.variant ? [options.variant] : VARIANT_IDS) tune(parseVariant(id), options);
