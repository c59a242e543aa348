import { Engine } from '../../src/engine/node.ts';
import { DEFAULT_HASH_MB } from '../../src/engine/search/hash-table.ts';
import { Game } from '../../src/game/game.ts';
import { VARIANT_IDS } from '../../src/rules/variants.ts';

const MOST_PLIES = 60;
const NODES = 128;
const GAMES_PER_VARIANT = 10;

/** The whole process's resident memory, while one engine thread plays short games of every rule set. */
export async function benchMemory(games: number): Promise<void> {
  const megabytes = (): number => Math.round(process.memoryUsage.rss() / 2 ** 20);
  const before = megabytes();
  console.log(`before the engine starts: ${before} MB; its hash table takes ${DEFAULT_HASH_MB} MB`);
  const engine = new Engine();
  for (let played = 1; played <= games; played++) {
    const game = new Game(VARIANT_IDS[Math.floor(played / GAMES_PER_VARIANT) % VARIANT_IDS.length]);
    const moves: string[] = [];
    await engine.newGame();
    while (moves.length < MOST_PLIES && !game.outcome()) {
      const { bestMove = '' } = await engine.search({
        variant: game.variant,
        moves,
        level: 4,
        nodes: NODES,
      });
      moves.push(game.play(bestMove).uci);
    }
    if (played % Math.ceil(games / 10) === 0)
      console.log(`after ${played} games: ${megabytes() - before} MB more`);
  }
  engine.close();
}
