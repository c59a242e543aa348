// The solver's speed on five men. `--short` skips the mate in 8.
import { solveMate } from '../src/solver/solve-mate.ts';
import { fenOf } from '../src/solver/testing/positions.ts';

const TARGET_SECONDS = 10;

/** Raumschach, White to move; Black's men are in lower case. */
const PROBLEMS = [
  { men: 'KDb2 QBc2 BBd3 kAb4 rAc4', maxMoves: 4, mateIn: 4, target: true },
  { men: 'KDe4 QBb4 RCd4 kAe2 nBe2', maxMoves: 4, mateIn: 4, target: true },
  { men: 'KEc3 QBb3 QCb3 kEe1 qEe2', maxMoves: 4, mateIn: 4, target: true },
  { men: 'KBb4 QDb2 QEb3 kEe1 qEd2', maxMoves: 4, mateIn: null, target: true },
  { men: 'KAa1 QAb1 QBa1 kCc4 qDc5', maxMoves: 4, mateIn: null, target: true },
  { men: 'KAe1 QDd5 kBc3', maxMoves: 8, mateIn: 8, target: false },
];

const short = process.argv.includes('--short');
for (const { men, maxMoves, mateIn, target } of PROBLEMS) {
  if (short && !target) continue;
  const start = performance.now();
  const cpuStart = process.cpuUsage();
  const found = await solveMate({ variant: 'raumschach', fen: fenOf('raumschach', men), maxMoves });
  const seconds = (performance.now() - start) / 1000;
  const cpuSeconds = process.cpuUsage(cpuStart).user / 1e6;

  const answer = found.mateIn
    ? `mate in ${found.mateIn}, keys: ${found.keys.length}`
    : `no mate in ${maxMoves}`;
  const time = `${seconds.toFixed(2)} s (CPU ${cpuSeconds.toFixed(2)} s)`;
  const goal = target ? `target ${TARGET_SECONDS} s` : '';
  const wrong = found.mateIn === mateIn ? '' : ` WRONG: expected ${mateIn}`;
  console.log(`${men.padEnd(26)} ${answer.padEnd(20)} ${time.padEnd(22)} ${goal}${wrong}`);
  if (wrong) process.exitCode = 1;
}
