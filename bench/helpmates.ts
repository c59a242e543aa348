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
const PATIENCE_MS = 2000;
const WARM_UP_PROBLEMS = 200;

type Kind = [
  name: string,
  VariantLike,
  stipulation: string,
  officers: string,
  men: [number, number],
];

const KINDS: readonly Kind[] = [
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

const NAMED: readonly [VariantLike, stipulation: string, men: string][] = [
  [FLAT_CHESS, 'h#4', 'White Kh1-I Bg2-I Ne3-I, Black Kd6-I Rf6-I Nc6-I Pe5-I Pd7-I'],
  [FLAT_CHESS, 'h#6', 'White Kh1-I Bb1-I, Black Kd6-I Rf6-I Pe5-I'],
  [FLAT_CHESS, 'h#7', 'White Kh1-I Nb1-I, Black Kd6-I Bf6-I Pe5-I'],
  ['raumschach', 'h#4', 'White KAa1 NAb1 UBa1, Black KDc4 REe5'],
];

interface Run {
  /** Of the CPU. */
  readonly ms: number;
  readonly lines: string[];
  readonly complete: boolean;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function run(solve: typeof solveProblem, problem: Problem, maxLines?: number): Promise<Run> {
  const controller = new AbortController();
  const start = cpuMs();
  const [{ solutions, shorter, complete }] = await solve(problem, {
    depth: 0,
    maxLines,
    signal: controller.signal,
    onProgress: () => cpuMs() - start > PATIENCE_MS && controller.abort(),
  });
  const ms = cpuMs() - start;
  return { ms, lines: [...solutions, ...shorter].map((line) => line.join(' ')).sort(), complete };
}

/** Where the baseline is cut off, the true ratio is higher. Where this build is, it counts as 0. */
async function compare(problem: Problem, ours: Run): Promise<{ ratio: number; theirs: Run }> {
  const theirs = await run(baseline, problem);
  const isMissing = ours.complete && theirs.lines.some((line) => !ours.lines.includes(line));
  if (isMissing || (ours.complete && theirs.complete && ours.lines.length !== theirs.lines.length))
    throw new Error(`The builds disagree on ${problem.stipulation} in ${problem.fen}`);
  return { ratio: ours.complete ? theirs.ms / ours.ms : 0, theirs };
}

function* drawProblems([, variant, stipulation, officers, counts]: Kind): Generator<
  Problem,
  never
> {
  const random = randomFractions(Number(values.seed ?? 1));
  const army = (count: number): string =>
    `K${Array.from({ length: count }, () => officers[Math.floor(officers.length * random())]).join('')}`;
  for (;;) {
    const fen = scatteredFen(variant, army(counts[0]) + army(counts[1]).toLowerCase(), random);
    const position = Snapshot.fromFen(variant, fen).with({ turn: 'black' });
    if (position.legalMoves().length > 0) yield { variant, fen: position.fen(), stipulation };
  }
}

async function measure(kind: Kind): Promise<void> {
  const [name, , stipulation, , [white, black]] = kind;
  const count = Number(values.count ?? 9);
  const problems = drawProblems(kind);
  // The compiler's work belongs to the start of the process.
  for (let index = 0; index < WARM_UP_PROBLEMS; index++)
    await run(solveProblem, problems.next().value, FEW_SOLUTIONS);
  await run(baseline, problems.next().value, FEW_SOLUTIONS);
  const without: [Problem, Run][] = [];
  const withFew: [Problem, Run][] = [];
  while (without.length < count || withFew.length < count) {
    const problem = problems.next().value;
    const ours = await run(solveProblem, problem, FEW_SOLUTIONS);
    const group = ours.lines.length > 0 ? withFew : without;
    if (ours.lines.length < FEW_SOLUTIONS && group.length < count) group.push([problem, ours]);
  }
  for (const [label, group] of Object.entries({ 'no solution': without, 'a few': withFew })) {
    const results = [];
    for (const [problem, ours] of group) results.push(await compare(problem, ours));
    const ratios = results.map(({ ratio }) => ratio).sort((a, b) => a - b);
    console.log(
      `${name} ${stipulation}, ${white + black + 2} men, ${label}:`,
      `median ${ratios[count >> 1].toFixed(0)} times as fast, least ${ratios[0].toFixed(0)};`,
      `slowest ${Math.max(...group.map(([, { ms }]) => ms)).toFixed(0)} ms;`,
      `the baseline was cut off on ${results.filter(({ theirs }) => !theirs.complete).length}`,
    );
  }
}

const isWanted = (title: string): boolean => title.includes(values.only ?? '');
for (const kind of KINDS) if (isWanted(`${kind[0]} ${kind[2]}`)) await measure(kind);
for (const [variant, stipulation, fen] of NAMED) {
  if (!isWanted(`${stipulation} ${fen}`)) continue;
  const problem = { variant, stipulation, fen };
  const ours = await run(solveProblem, problem);
  const { ratio, theirs } = await compare(problem, ours);
  console.log(
    `${stipulation} ${fen}: ${ours.lines.length} solutions in ${ours.ms.toFixed(1)} ms,`,
    `${theirs.complete ? '' : 'over '}${ratio.toFixed(0)} times as fast`,
  );
}
