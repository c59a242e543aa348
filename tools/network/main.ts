import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { wholeNumber } from '../../src/cli/options.ts';
import { writeNetwork } from '../../src/engine/network/file.ts';
import { loadNetwork } from '../../src/engine/network-supply.ts';
import type { ScoreCurve } from '../../src/engine/score-curve.ts';
import { parseVariant } from '../../src/notation/variant-id.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import { VARIANT_IDS } from '../../src/variants/built-in.ts';
import { readGames } from '../tuning/games.ts';
import { compileKernels, KERNELS_FILE } from './compile.ts';
import { type Game, gamesOf } from './games.ts';
import { worthOfSteps } from './perturbation.ts';
import { CURVES_FILE, fitCurve, observe, pointsNearOne, scoreGames } from './scores.ts';
import { type Trained, trainPolicy, trainValue } from './train.ts';
import { changeSetting, HAND, runTrial } from './trial.ts';

interface LearnOptions {
  readonly games: number;
  readonly nodes: number;
  readonly out: string;
  readonly fresh?: boolean;
}

const NETWORKS_FOLDER = 'src/engine/networks';
const GAMES_FOLDER = '.cache/network';
/** A trained network would forget more than it learns from only a few games. */
const FIRST_ROUND_GAMES = { fresh: 1500, trained: 20_000 };
/** Each later round adds half as many as there are. */
const GROWTH = 1.5;

function gamesFileOf(id: string): string {
  return join(GAMES_FOLDER, `${id}.jsonl`);
}

function summaryOf({ sampleCount, errors }: Trained): string {
  return `${sampleCount} positions, held-out error ${errors.map((error) => error.toFixed(5)).join(' → ')}`;
}

async function learn(id: VariantId, options: LearnOptions): Promise<void> {
  const variant = parseVariant(id);
  mkdirSync(GAMES_FOLDER, { recursive: true });
  mkdirSync(options.out, { recursive: true });
  const games = readGames<Game>(gamesFileOf(id));
  let network = options.fresh ? undefined : await loadNetwork(id, readFile);
  const first = network ? FIRST_ROUND_GAMES.trained : FIRST_ROUND_GAMES.fresh;
  for (let count = Math.max(first, games.length); ; count *= GROWTH) {
    const play = gamesOf(variant, network, options.nodes);
    while (games.length < Math.min(count, options.games)) {
      const game = play(games.length);
      games.push(game);
      appendFileSync(gamesFileOf(id), `${JSON.stringify(game)}\n`);
    }
    const value = await trainValue(variant, network, games);
    const policy = await trainPolicy(variant, value.weights, games);
    network = policy.weights;
    writeFileSync(join(options.out, `${id}.bin`), writeNetwork(network));
    console.log(`${games.length} games. Value: ${summaryOf(value)}. Policy: ${summaryOf(policy)}.`);
    if (games.length >= options.games) return;
  }
}

function reportSteps(ids: readonly VariantId[], { from }: { readonly from: number }): void {
  const games = ids.flatMap((id) => readGames<Game>(gamesFileOf(id)).slice(from));
  console.log(
    `Elo of a step up against a step down, with its standard error, over ${games.length} games`,
  );
  for (const { name, elo, error } of worthOfSteps(games))
    console.log(`${name.padEnd(24)}${elo.toFixed(1).padStart(6)} ± ${error.toFixed(1)}`);
}

async function fitScores({ games }: { readonly games: readonly number[] }): Promise<void> {
  const curves: Record<string, ScoreCurve> = {};
  for (const [index, id] of VARIANT_IDS.entries()) {
    const variant = parseVariant(id);
    const played = scoreGames(
      variant,
      await loadNetwork(id, readFile),
      Number(games[index] ?? games[0]),
    );
    const half = (odd: number) =>
      observe(
        variant,
        played.filter((_, at) => at % 2 === odd),
      );
    const held = [0, 1].map((odd) => pointsNearOne(fitCurve(half(odd)), half(1 - odd)));
    curves[id] = fitCurve(observe(variant, played));
    console.log(
      `${id}: ${JSON.stringify(curves[id])}; fitted to one half of ${played.length} games, +1.00 scores ${held.map((points) => points.toFixed(2)).join(' and ')} in the other`,
    );
  }
  writeFileSync(CURVES_FILE, `${JSON.stringify(curves)}\n`);
}

const program = new Command('npm run network --');
program
  .command('compile')
  .description(`Compile the kernel into ${KERNELS_FILE}.`)
  .action(async () => writeFileSync(KERNELS_FILE, await compileKernels()));
program
  .command('learn')
  .description(`Play and train in rounds. A later run goes on from the games in ${GAMES_FOLDER}.`)
  .addArgument(new Argument('<rule-set>').choices(VARIANT_IDS))
  .option('--games <count>', 'games in all', wholeNumber(100, 1e7), 30_000)
  .option('--nodes <count>', 'nodes for each move', wholeNumber(1, 1e6), 300)
  .option('--fresh', 'start from the hand-written evaluation, not from the shipped network')
  .option('--out <folder>', 'where the network is written', NETWORKS_FOLDER)
  .action(learn);
program
  .command('steps')
  .description("Say what a step in each of the search's settings was worth in those games.")
  .addArgument(new Argument('<rule-sets...>').choices(VARIANT_IDS))
  .option('--from <game>', 'the first game that counts', wholeNumber(0, 1e7), 0)
  .action(reportSteps);
program
  .command('try')
  .description('Play a changed network or changed settings against the present ones.')
  .addArgument(new Argument('<rule-set>').choices(VARIANT_IDS))
  .option('--first <folder>', `the first player's networks, or "${HAND}"`, NETWORKS_FOLDER)
  .option('--second <folder>', "the second player's", NETWORKS_FOLDER)
  .addOption(
    new Option('--set <name=value...>', "changes to the first player's settings")
      .argParser(changeSetting)
      .default({}, 'none'),
  )
  .option('--movetime <ms>', 'time for each move', wholeNumber(3, 1e6), 20)
  .option('--nodes <count>', 'nodes for each move, in place of time', wholeNumber(1, 1e9))
  .option('--games <count>', 'the most games to play', wholeNumber(2, 1e6), 2000)
  .option('--gain <elo>', 'the gain that the SPRT tests against none', wholeNumber(1, 1000), 30)
  .option('--seed <number>', 'chooses the openings', wholeNumber(0, 1e9), 1)
  .action(runTrial);
program
  .command('scores')
  .description(`Fit scores to the results of games, into ${CURVES_FILE}.`)
  .option('--games <counts...>', 'games for each rule set', ['200', '200', '120'])
  .action(fitScores);
await program.parseAsync();
