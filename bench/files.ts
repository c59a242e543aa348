// Reads a large game file as a stream, and prints its speed and memory beside the targets.
import { createReadStream } from 'node:fs';
import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { streamGames } from '../src/game/pgn/read.ts';
import type { VariantId } from '../src/rules/variant.ts';
import { randomPgn } from './support/random-games.ts';

const TARGET_PLIES_PER_SECOND = 50_000;
const TARGET_GROWTH_MB = 10;
const MEMORY_SAMPLES = 10;

const { short } = parseArgs({ options: { short: { type: 'boolean' } } }).values;
setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

function* fileOf(games: readonly string[], count: number): Generator<string> {
  for (let index = 0; index < count; index++)
    yield games[index % games.length].replace('[Round "?"]', `[Round "${index + 1}"]`);
}

function liveMegabytes(): number {
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

async function measure(
  label: string,
  path: string,
  games: readonly string[],
  count: number,
): Promise<void> {
  await writeFile(path, fileOf(games, count));
  const memory: number[] = [];
  let plies = 0;
  const startCpu = process.cpuUsage();
  const start = performance.now();
  for await (const reading of streamGames(createReadStream(path))) {
    if (reading.error) throw reading.error;
    plies += reading.game.current.ply;
    if (reading.number % (count / MEMORY_SAMPLES) === 0) memory.push(liveMegabytes());
  }
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(startCpu);
  const figure = (value: number): string => Math.round(value).toLocaleString('en');
  const { size } = await stat(path);
  console.log(
    `${label}: ${figure(count)} games, ${figure(plies)} plies, ${figure(size / 2 ** 20)} MB`,
  );
  console.log(
    `  ${figure(plies / seconds)} plies a second; ${figure((1e6 * plies) / (user + system))} a second of CPU`,
  );
  console.log(`  live memory after each tenth, MB: ${memory.map(figure).join(' ')}`);
}

function randomGames(variant: VariantId, count: number): string[] {
  return Array.from({ length: count }, (_, seed) => randomPgn(variant, seed));
}

const folder = await mkdtemp(join(tmpdir(), 'triagonal-bench-'));
try {
  const path = join(folder, 'games.pgn');
  const count = short ? 5000 : 100_000;
  const raumschach = randomGames('raumschach', count / 50);
  const untagged = raumschach.map((game) => game.replace(/\[Variant .*\n/, ''));
  console.log(
    `Targets: ${TARGET_PLIES_PER_SECOND.toLocaleString('en')} Raumschach plies a second; ` +
      `memory that grows by less than ${TARGET_GROWTH_MB} MB`,
  );
  await measure('Raumschach', path, raumschach, count);
  await measure('Raumschach without a Variant tag', path, untagged, count / 10);
  await measure('HyperDimension Chess', path, randomGames('hdc', count / 500), count / 20);
  console.log(`Peak resident memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
} finally {
  await rm(folder, { recursive: true });
}
