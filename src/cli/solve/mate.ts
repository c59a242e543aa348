import { Game } from '../../game/game.ts';
import { readFenOrMen } from '../../game/men.ts';
import { type MateSolution, type SolverProgress, solveMate } from '../../solver/solve-mate.ts';
import { growTree, writeTree } from '../../solver/tree.ts';
import type { PositionOptions } from '../options.ts';
import { SIDE_NAMES } from '../play/wording.ts';
import { Progress } from '../progress.ts';

interface MateOptions extends PositionOptions {
  readonly mate: number;
  readonly tree?: number;
  readonly json?: boolean;
}

function verdict(game: Game, { mateIn, keys }: MateSolution, maxMoves: number): string {
  const side = SIDE_NAMES[game.turn()];
  if (mateIn !== null)
    return `${side} mates in ${mateIn}, with ${keys.length === 1 ? 'one key' : `${keys.length} keys`}:`;
  if (game.legalMoves().length === 0)
    return `No mate: ${side} is ${game.inCheck() ? 'checkmated' : 'stalemated'}.`;
  return `${side} has no mate in ${maxMoves}${maxMoves > 1 ? ' or fewer' : ''}.`;
}

/** The shortest direct mate, with all its keys. */
export async function printMate(options: MateOptions): Promise<void> {
  const { variant, mate, tree: depth, json } = options;
  const fen = readFenOrMen(variant, options.fen).fen();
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
