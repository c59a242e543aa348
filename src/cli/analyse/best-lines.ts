import { WITHOUT_NETWORK } from '../../engine/network-supply.ts';
import type { Engine } from '../../engine/node.ts';
import { formatScore } from '../../engine/score.ts';
import type { Line, SearchReport, SearchRequest } from '../../engine/types.ts';
import type { Game } from '../../game/game.ts';
import { numberMoves } from '../../review/numbered-moves.ts';
import { whiteView } from '../../review/white-view.ts';
import { Progress } from '../progress.ts';
import { interruptibly } from '../stop-request.ts';

const SCORE_WIDTH = 7;

function writeLine(game: Game, { score, moves }: Line): string {
  const forWhite = formatScore(whiteView(game.rules, score, game.turn()).score);
  const words = numberMoves(game.rules, game.fen(), moves).flatMap(({ prefix, move }) =>
    prefix ? [prefix, move.san] : [move.san],
  );
  return `${forWhite.padStart(SCORE_WIDTH)}  ${words.join(' ')}`;
}

/** The engine's best lines for a position, a row each. Ctrl-C ends the search with what it has. */
export async function reportBestLines(
  engine: Engine,
  game: Game,
  request: Omit<SearchRequest, 'variant'>,
): Promise<string> {
  if (game.legalMoves().length === 0)
    return `No legal move: ${game.inCheck() ? 'checkmate' : 'stalemate'}.\n`;

  const progress = new Progress();
  const onReport = (report: SearchReport): void =>
    progress.update(`depth ${report.depth} ${writeLine(game, report.lines[0])}`);
  const { depth, nodes, lines, lacksNetwork } = await interruptibly((signal) =>
    engine.search({ ...request, variant: game.rules, fen: game.fen() }, { signal, onReport }),
  ).finally(() => progress.clear());
  if (lacksNetwork) progress.note(`warning: ${WITHOUT_NETWORK}`);
  const heading = `Depth ${depth}, ${nodes.toLocaleString('en')} nodes. Scores are for White.`;
  return [heading, ...lines.map((line) => writeLine(game, line)), ''].join('\n');
}
