// Helped and series problems, here and in another build: `--baseline ITS/dist/engine.js`.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { Snapshot } from '../src/game/snapshot.ts';
import { FLAT_CHESS, MENAGERIE } from '../src/notation/testing/rule-sets.ts';
import { randomFractions } from '../src/rules/random.ts';
import type { VariantLike } from '../src/rules/variant.ts';
import type { Problem } from '../src/solver/problem/problem.ts';
import { solveProblem } from '../src/solver/solve-problem.ts';
import { scatteredFen } from '../src/solver/testing/positions.ts';

const { values } = parseArgs({
  options: {
    baseline: { type: 'string' },
    seed: { type: 'string' },
    count: { type: 'string' },
    only: { type: 'string' },
  },
});
if (!values.baseline)
  throw new Error('Give --baseline, the path of another build’s dist/engine.js');
const baseline: typeof solveProblem = (await import(pathToFileURL(resolve(values.baseline)).href))
  .solveProblem;

/** A composition has a handful. */
const FEW_SOLUTIONS = 20;
const PATIENCE_MS = 3000;
const KINDS: readonly [
  name: string,
  VariantLike,
  stipulation: string,
  officers: string,
  men: [number, number],
][] = [
  ['flat', FLAT_CHESS, 'h#3', 'RBNP', [3, 5]],
  ['flat', FLAT_CHESS, 'h#4', 'RBNP', [2, 3]],
  ['flat', FLAT_CHESS, 'h#5', 'BNP', [1, 2]],
  ['flat', FLAT_CHESS, 'h=4', 'RBNP', [2, 2]],
  ['flat', FLAT_CHESS, 'ser-h#9', 'RBNP', [2, 3]],
  ['5×5×5', 'raumschach', 'h#3', 'RBNUP', [2, 2]],
  ['5×5×5', 'raumschach', 'h#4', 'RBNUP', [2, 1]],
  ['5×5×5', 'raumschach', 'ser-h#7', 'RBNUP', [3, 2]],
  ['HDC', 'hdc', 'h#3', 'RBNP', [2, 1]],
  ['rule file', MENAGERIE, 'h#4', 'ZP', [2, 2]],
];

async function time(
  solve: typeof solveProblem,
  problem: Problem,
): Promise<{ ms: number; lines?: string }> {
  const start = performance.now();
  const controls = { depth: 0, maxLines: FEW_SOLUTIONS, signal: AbortSignal.timeout(PATIENCE_MS) };
  const [{ solutions, shorter, complete }] = await solve(problem, controls);
  const lines = [...solutions, ...shorter].map((line) => line.join(' '));
  if (lines.length >= FEW_SOLUTIONS) return { ms: Number.NaN };
  return { ms: performance.now() - start, lines: complete ? lines.sort().join() : undefined };
}

const random = randomFractions(Number(values.seed ?? 1));
const army = (officers: string, count: number): string =>
  `K${Array.from({ length: count }, () => officers[Math.floor(officers.length * random())]).join('')}`;

for (const [name, variant, stipulation, officers, [white, black]] of KINDS) {
  if (!`${name} ${stipulation}`.includes(values.only ?? '')) continue;
  const ratios: number[] = [];
  let [solvable, givenUp, slowest] = [0, 0, 0];
  while (ratios.length < Number(values.count ?? 9)) {
    const fen = scatteredFen(
      variant,
      army(officers, white) + army(officers, black).toLowerCase(),
      random,
    );
    const position = Snapshot.fromFen(variant, fen).with({ turn: 'black' });
    if (position.legalMoves().length === 0) continue;
    const problem = { variant, fen: position.fen(), stipulation };
    const ours = await time(solveProblem, problem);
    if (Number.isNaN(ours.ms)) continue;
    const theirs = await time(baseline, problem);
    const areBothDone = ours.lines !== undefined && theirs.lines !== undefined;
    if (Number.isNaN(theirs.ms) || (areBothDone && ours.lines !== theirs.lines))
      throw new Error(`The builds disagree on ${stipulation} in ${problem.fen}`);
    ratios.push(theirs.ms / ours.ms);
    slowest = Math.max(slowest, ours.ms);
    solvable += Number(Boolean(ours.lines));
    givenUp += Number(theirs.lines === undefined);
  }
  ratios.sort((a, b) => a - b);
  console.log(
    `${name} ${stipulation}, ${white + black + 2} men: median ${ratios[ratios.length >> 1].toFixed(0)} times as fast,`,
    `least ${ratios[0].toFixed(1)}; slowest ${slowest.toFixed(0)} ms; ${solvable} solvable; the baseline gave up on ${givenUp}`,
  );
}
