import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Game } from '../../game/game.ts';
import { Snapshot } from '../../game/snapshot.ts';
import { MAX_LINES, MAX_MATE_MOVES } from '../../solver/limits.ts';
import { problemOf } from '../../solver/problem/formats.ts';
import { MAX_INTENDED, type Problem, partsOf } from '../../solver/problem/problem.ts';
import { parseStipulation, STIPULATION_FORMS } from '../../solver/problem/stipulation.ts';
import { DEFAULT_VARIANT } from '../../variants/built-in.ts';
import { GameFile } from '../game-file.ts';
import { InputError } from '../input-error.ts';
import {
  examples,
  fenOption,
  type PositionOptions,
  variantOverrideOption,
  wholeNumber,
} from '../options.ts';
import { printMate } from '../solve/mate.ts';
import { printProblem, type ReportOptions } from '../solve/problem.ts';
import { interruptibly } from '../stop-request.ts';

interface SolveOptions extends Partial<PositionOptions>, ReportOptions {
  readonly mate?: number;
  readonly stipulation?: string;
  readonly twin?: readonly string[];
  readonly solutions?: number;
}

const MATE = '5/1R3/5/kp3/5|5/5/5/5/5|5/5/2N2/5/K2B1|5/5/5/5/5|5/5/5/5/5 w - -';
const HELPMATE = 'White KAc1 REa2 NDd2, Black KCa1';
const INTERRUPTED = 130;

function checkStipulation(text: string): string {
  try {
    parseStipulation(text);
    return text;
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}.`);
  }
}

/** Throws unless the game poses a problem that is legal, twins and all. */
function posedProblem(game: Game): Problem {
  const problem = problemOf(game);
  if (!problem) throw new InputError('It has no Stipulation tag');
  partsOf(problem);
  return problem;
}

/** The first Ctrl+C prints what is known so far, and a second ends the program at once. */
async function solveAll(
  problems: AsyncIterable<Problem> | Problem[],
  options: SolveOptions,
): Promise<void> {
  let count = 0;
  for await (const problem of problems) {
    if (count++ > 0 && !options.json) console.log('\n');
    const isCutShort = await interruptibly((signal) =>
      printProblem(problem, options, signal).then(() => signal.aborted),
    );
    if (!isCutShort) continue;
    process.exitCode = INTERRUPTED;
    return;
  }
}

async function solve(
  file: string | undefined,
  options: SolveOptions,
  command: Command,
): Promise<void> {
  const {
    variant = DEFAULT_VARIANT,
    mate,
    stipulation,
    twin: twins,
    solutions: intended,
  } = options;
  if (file !== undefined) {
    if ([options.fen, mate, stipulation, twins, intended].some((given) => given !== undefined))
      command.error('error: a file brings its own position, stipulation and twins');
    return solveAll(new GameFile(file, { variant: options.variant }).map(posedProblem), options);
  }
  if (mate !== undefined) return printMate({ ...options, variant, mate });
  if (stipulation === undefined)
    command.error('error: give --stipulation, --mate or a file of problems');
  const fen = options.fen ?? Snapshot.fromFen(variant).fen();
  return solveAll([{ variant, fen, stipulation, twins, intended }], options);
}

export function addSolveCommand(program: Command): void {
  const length = wholeNumber(1, MAX_MATE_MOVES);
  program
    .command('solve')
    .description('find every solution of a problem, or the shortest forced mate')
    .argument('[file]', 'problems as the app saves them; - for standard input')
    .option('--stipulation <s>', STIPULATION_FORMS, checkStipulation)
    .addOption(
      new Option('--mate <moves>', 'instead: the shortest mate, in at most this many moves')
        .argParser(length)
        .conflicts(['stipulation', 'twin', 'solutions', 'brief', 'maxLines']),
    )
    .addOption(variantOverrideOption())
    .addOption(fenOption())
    .option(
      '--twin <changes>',
      '"move Ea2 Ea3", "remove Dd2", "add black PCa2" or "replace white QEa2"; once for each twin',
      (twin: string, twins: string[] = []) => [...twins, twin],
    )
    .option(
      '--solutions <n>',
      'how many solutions are intended (default: 1)',
      wholeNumber(1, MAX_INTENDED),
    )
    .addOption(
      new Option('--tree [depth]', 'show the defences and their answers, this many moves deep')
        .preset('1')
        .argParser(length),
    )
    .addOption(new Option('--brief', 'leave out set play, tries and variations').conflicts('tree'))
    .option(
      '--max-lines <n>',
      `stop at this many helped or series lines (default: ${MAX_LINES})`,
      wholeNumber(1, 10 * MAX_LINES),
    )
    .option('--json', 'print {"stipulation", "solutions"}, or with --mate {"mateIn", "keys"}')
    .addHelpText(
      'after',
      examples(
        `solve --stipulation "h#2" --fen "${HELPMATE}" --twin "move Dd2 Cc4"`,
        `solve --mate 3 --tree --fen "${MATE}"`,
      ),
    )
    .action(solve);
}
