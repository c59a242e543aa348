// Helpmates and selfmates on seeded 5×5×5 positions, with their set play and tries. `--short` takes fewer.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Snapshot } from '../src/game/snapshot.ts';
import { randomFractions } from '../src/rules/random.ts';
import type { Problem } from '../src/solver/problem/problem.ts';
import { solveProblem } from '../src/solver/solve-problem.ts';
import { randomFen, scatteredFen } from '../src/solver/testing/positions.ts';

const TARGET_MB = 256;
const TASKS = [
  { stipulation: 'h#2', white: 5, black: 5, targetSeconds: 1 },
  { stipulation: 's#2', white: 5, black: 5, targetSeconds: 1 },
  { stipulation: 'h#3', white: 3, black: 2, targetSeconds: 10 },
];
const PLACINGS = { scattered: scatteredFen, cornered: randomFen };

function army(count: number, random: () => number): string {
  const others = Array.from({ length: count - 1 }, () => 'QRBNUP'[Math.floor(6 * random())]);
  return `K${others.join('')}`;
}

async function meetsTargets(positions: number): Promise<boolean> {
  let isMet = true;
  let peak = 0;
  const onProgress = (): void => {
    peak = Math.max(peak, process.memoryUsage.rss());
  };
  for (const { stipulation, white, black, targetSeconds } of TASKS) {
    for (const [placing, place] of Object.entries(PLACINGS)) {
      const random = randomFractions(15);
      const seconds: number[] = [];
      const counts = { solvable: 0, cutShort: 0, mostLines: 0 };
      while (seconds.length < positions) {
        const men = army(white, random) + army(black, random).toLowerCase();
        const drawn = Snapshot.fromFen('raumschach', place('raumschach', men, random));
        const position = drawn.with({ turn: stipulation === 's#2' ? 'white' : 'black' });
        if (position.legalMoves().length === 0) continue;
        const start = process.cpuUsage();
        const problem: Problem = { variant: 'raumschach', fen: position.fen(), stipulation };
        const [found] = await solveProblem(problem, { onProgress });
        onProgress();
        const { user, system } = process.cpuUsage(start);
        seconds.push((user + system) / 1e6);
        const lines = found.solutions.length + found.shorter.length;
        counts.solvable += Number(lines > 0);
        counts.cutShort += Number(!found.complete);
        counts.mostLines = Math.max(counts.mostLines, lines);
      }
      seconds.sort((a, b) => a - b);
      const median = seconds[positions >> 1];
      isMet &&= median < targetSeconds;
      console.log(
        `${stipulation} of ${white + black} men, ${placing}: median ${median.toFixed(3)} s of CPU`,
        `(target ${targetSeconds} s), slowest ${seconds[positions - 1].toFixed(2)} s;`,
        `${counts.solvable} of ${positions} solvable, with up to ${counts.mostLines} solutions;`,
        `${counts.cutShort} cut short`,
      );
    }
  }
  const megabytes = peak / 2 ** 20;
  console.log(
    `Most resident memory, read every 50 ms: ${megabytes.toFixed(0)} MB (target ${TARGET_MB} MB)`,
  );
  return isMet && megabytes <= TARGET_MB;
}

// This process has run the bundler, whose memory must not count.
if (process.argv.includes('--measure')) {
  process.exitCode = (await meetsTargets(process.argv.includes('--short') ? 7 : 41)) ? 0 : 1;
} else {
  const words = [fileURLToPath(import.meta.url), ...process.argv.slice(2), '--measure'];
  process.exitCode = spawnSync(process.execPath, words, { stdio: 'inherit' }).status ?? 1;
}
