// What a program that has installed the package does with it, in Node or in a page.
import { Game, readGames, TriagonalError, writePgn } from 'triagonal';
import { Engine } from 'triagonal/engine';

export async function tryLibrary() {
  const [{ game }] = readGames(writePgn(new Game('raumschach')));
  const moves = ['Aa3', 'NEb5-Cb4', 'Ac3'].map((move) => game?.play(move).uci ?? '');
  const engine = new Engine({ threads: 2 });
  const { bestMove } = await engine.search({ variant: 'raumschach', moves, depth: 3 });
  const refusal = await engine
    .search({ variant: 'hdc', fen: '?', depth: 1 })
    .catch((error) => error);
  engine.close();
  game?.play(bestMove ?? '');
  return { reason: game?.outcome()?.reason, isCoded: refusal instanceof TriagonalError };
}
