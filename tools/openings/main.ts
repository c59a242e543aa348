// Writes the engine's opening tree for each built-in rule set, and what White's first move is worth.
import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { loadNetwork } from '../../src/engine/network-supply.ts';
import { Game } from '../../src/game/game.ts';
import { adjustedInterval } from '../../src/match/statistics.ts';
import { parseVariant } from '../../src/notation/variant-id.ts';
import { NO_RESULTS } from '../../src/openings/continuation.ts';
import type { TreeFile } from '../../src/openings/engine-tree.ts';
import { GameIndex, type IndexedGame } from '../../src/openings/game-index.ts';
import { whiteView } from '../../src/review/white-view.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { VARIANT_IDS } from '../../src/variants/built-in.ts';
import { GAME_NODES, playGames } from './games.ts';
import { FIRST_POSITION, growTree, type Searched } from './grow.ts';

const SIZES = {
  raumschach: { positions: 80, games: 170 },
  'raumschach-classic': { positions: 80, games: 120 },
  hdc: { positions: 50, games: 44 },
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    /** Multiplies the numbers of positions and games. */
    scale: { type: 'string', default: '1' },
  },
});

function treeFile(variant: Variant, tree: Searched[], games: IndexedGame[]): TreeFile {
  const index = new GameIndex();
  for (const game of games) index.add(game);
  const positions = tree.map(({ line, depth, lines }) => {
    const game = new Game(variant);
    for (const move of line) game.play(move);
    const { continuations } = index.lookUp(variant, game.fen());
    const moves = lines.map(({ score, moves: [move] }) => {
      const { white, draw, black } = continuations.find((to) => to.move === move) ?? NO_RESULTS;
      return [move, whiteView(variant, score, game.turn()).score, white, draw, black] as const;
    });
    return { line: line.join(' '), depth, moves };
  });
  return { version: 1, positions };
}

function firstMoveWorth(
  variant: Variant,
  { depth, lines: [best] }: Searched,
  games: IndexedGame[],
) {
  const points = games.map(({ result }) => (result === '1-0' ? 1 : result === '0-1' ? 0 : 0.5));
  return {
    version: 1,
    move: new Game(variant).play(best.moves[0]).san,
    score: best.score,
    depth,
    nodes: FIRST_POSITION.nodes,
    games: games.length,
    gameNodes: GAME_NODES,
    draws: points.filter((point) => point === 0.5).length,
    white: adjustedInterval(points),
  };
}

for (const id of VARIANT_IDS.filter((id) => positionals.length === 0 || positionals.includes(id))) {
  const variant = parseVariant(id);
  const scaled = (count: number): number => Math.ceil(count * Number(options.scale));
  const network = await loadNetwork(id, readFile);
  const tree = growTree(variant, network, scaled(SIZES[id].positions));
  const games = playGames(variant, network, tree, scaled(SIZES[id].games), Number(options.seed));
  const searched = [...tree.values()];
  const worth = firstMoveWorth(variant, searched[0], games);
  const write = (name: string, content: unknown): void =>
    writeFileSync(`src/variants/${id}/${name}.generated.json`, `${JSON.stringify(content)}\n`);
  write('openings', treeFile(variant, searched, games));
  write('first-move', worth);
  console.log(id, worth);
}
