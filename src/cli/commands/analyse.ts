import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { Engine } from '../../engine/node.ts';
import type { SearchLimits } from '../../engine/types.ts';
import { Game } from '../../game/game.ts';
import { DAY_MS } from '../../protocol/terms.ts';
import { REVIEW_NODES, REVIEW_PARTS, type ReviewEffort } from '../../review/evaluate-game.ts';
import type { VariantLike } from '../../rules/variant.ts';
import { writeAnnotatedGame } from '../analyse/annotated-game.ts';
import { reportBestLines } from '../analyse/best-lines.ts';
import { writeOutput } from '../files.ts';
import { GameFile, gameFileArgument } from '../game-file.ts';
import {
  examples,
  fenOf,
  fenOption,
  outputOption,
  variantOverrideOption,
  wholeNumber,
} from '../options.ts';
import { tableStore } from '../table-store.ts';

interface AnalyseOptions {
  readonly variant?: VariantLike;
  readonly fen?: string;
  readonly output?: string;
  readonly effort?: ReviewEffort;
  readonly depth?: number;
  readonly nodes?: number;
  readonly movetime?: number;
  readonly lines?: number;
  readonly threads?: number;
}

const DEFAULT_LINES = 3;
const POSITION_LIMITS: SearchLimits = { moveTimeMs: 3000 };
const REVIEW_LIMITS: SearchLimits = { nodes: REVIEW_NODES.standard };

function limitsOf({ effort, depth, nodes, movetime }: AnalyseOptions): SearchLimits | undefined {
  if (effort) return { nodes: REVIEW_NODES[effort] };
  return depth || nodes || movetime ? { depth, nodes, moveTimeMs: movetime } : undefined;
}

async function analysePosition(engine: Engine, options: AnalyseOptions): Promise<void> {
  const game = new Game(options.variant, { fen: fenOf(options) });
  const limits = limitsOf(options) ?? POSITION_LIMITS;
  const request = { ...limits, multiPv: options.lines ?? DEFAULT_LINES };
  await writeOutput(options.output, await reportBestLines(engine, game, request));
}

async function analyseFile(
  engines: readonly Engine[],
  path: string,
  options: AnalyseOptions,
): Promise<void> {
  const file = new GameFile(path, { variant: options.variant });
  const limits = limitsOf(options) ?? REVIEW_LIMITS;
  await file.rewrite(options.output, (reading) =>
    writeAnnotatedGame(engines, reading, limits, file.progress),
  );
}

/** A position gets all threads in one engine. A game is shared among engines, which start when used. */
function enginesFor(isFile: boolean, given: number | undefined): Engine[] {
  const threads = given ?? (isFile ? Math.min(REVIEW_PARTS, availableParallelism()) : 1);
  const count = isFile ? Math.min(REVIEW_PARTS, threads) : 1;
  return Array.from(
    { length: count },
    () => new Engine({ threads: Math.floor(threads / count), tables: tableStore }),
  );
}

export function addAnalyseCommand(program: Command): void {
  program
    .command('analyse')
    .alias('analyze')
    .description('find the best lines in a position, or review the games of a file')
    .addArgument(gameFileArgument().argOptional())
    .addOption(variantOverrideOption())
    .addOption(fenOption())
    .option('--lines <n>', `lines for a position (default: ${DEFAULT_LINES})`, wholeNumber(1, 100))
    .addOption(
      new Option('--effort <name>', 'how long to search each position, as in the app')
        .choices(Object.keys(REVIEW_NODES))
        .conflicts(['depth', 'nodes', 'movetime']),
    )
    .option('--depth <plies>', 'search each position this deep', wholeNumber(1, 64))
    .option('--nodes <n>', 'search this many nodes in each position', wholeNumber(1, 1e12))
    .option('--movetime <ms>', 'search each position this long', wholeNumber(1, DAY_MS))
    .option(
      '--threads <n>',
      'search threads (default: 1, or for a file up to 4)',
      wholeNumber(1, 64),
    )
    .addOption(outputOption())
    .addHelpText(
      'after',
      '\nWithout a limit, a position gets 3 seconds and a file the standard effort.',
    )
    .addHelpText(
      'after',
      examples('analyse --variant hdc --depth 5', 'analyse games.pgn -o reviewed.pgn'),
    )
    .action(async (path: string | undefined, options: AnalyseOptions, command: Command) => {
      if (path !== undefined && (options.fen !== undefined || options.lines !== undefined))
        command.error('error: --fen and --lines are for a position, not for a game file');
      const engines = enginesFor(path !== undefined, options.threads);
      try {
        if (path === undefined) await analysePosition(engines[0], options);
        else await analyseFile(engines, path, options);
      } finally {
        for (const engine of engines) engine.close();
      }
    });
}
