import { type Command, Option } from 'commander';
import { Game } from '../../game/game.ts';
import { MAX_MATE_MOVES } from '../../solver/limits.ts';
import { type MateSolution, type SolverProgress, solveMate } from '../../solver/solve-mate.ts';
import { growTree, writeTree } from '../../solver/tree.ts';
import {
  examples,
  fenOption,
  type PositionOptions,
  variantOption,
  wholeNumber,
} from '../options.ts';
import { Progress } from '../progress.ts';

interface SolveOptions extends PositionOptions {
  readonly mate: number;
  readonly tree?: number;
  readonly json?: boolean;
}

const EXAMPLE = '5/1R3/5/kp3/5|5/5/5/5/5|5/5/2N2/5/K2B1|5/5/5/5/5|5/5/5/5/5 w - -';

function verdict(game: Game, { mateIn, keys }: MateSolution, maxMoves: number): string {
  const side = game.turn() === 'white' ? 'White' : 'Black';
  if (mateIn !== null)
    return `${side} mates in ${mateIn}, with ${keys.length === 1 ? 'one key' : `${keys.length} keys`}:`;
  if (game.legalMoves().length === 0)
    return `No mate: ${side} is ${game.inCheck() ? 'checkmated' : 'stalemated'}.`;
  return `${side} has no mate in ${maxMoves}${maxMoves > 1 ? ' or fewer' : ''}.`;
}

async function solve({ variant, fen, mate, tree: depth, json }: SolveOptions): Promise<void> {
  const game = new Game(variant, { fen });
  const progress = new Progress();
  const onProgress = ({ mateIn, tried, total }: SolverProgress): void =>
    progress.update(`Mate in ${mateIn}: ${tried} of ${total} first moves tried`);
  const solution = await solveMate({ variant, fen, maxMoves: mate }, { onProgress });
  progress.clear();

  const tree = await growTree(solution, depth ?? 0);
  if (json) {
    const { mateIn, keys } = solution;
    console.log(JSON.stringify(depth ? { mateIn, keys, tree } : { mateIn, keys }));
    return;
  }
  console.log(verdict(game, solution, mate));
  for (const line of writeTree(game.snapshot(), tree)) console.log(line);
}

export function addSolveCommand(program: Command): void {
  const length = wholeNumber(1, MAX_MATE_MOVES);
  program
    .command('solve')
    .description('find the shortest forced mate and every key, or prove that there is none')
    .requiredOption('--mate <moves>', 'the most moves that the mate may take', length)
    .addOption(variantOption())
    .addOption(fenOption())
    .addOption(
      new Option('--tree [depth]', 'show the defences and their answers, this many moves deep')
        .preset('1')
        .argParser(length),
    )
    .option('--json', 'print {"mateIn", "keys"}, with moves in coordinate form')
    .addHelpText('after', examples(`solve --mate 3 --tree --fen "${EXAMPLE}"`))
    .action(solve);
}
