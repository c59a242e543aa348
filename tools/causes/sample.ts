import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadNetwork } from '../../src/engine/network-supply.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import { Game } from '../../src/game/game.ts';
import {
  type Evaluations,
  evaluateGame,
  REVIEW_NODES,
  type ReviewEffort,
} from '../../src/review/evaluate-game.ts';
import type { VariantId } from '../../src/rules/variant.ts';

/** Levels of White and Black. Evenly weak players keep a game open, and so keep erring. */
const PAIRINGS = [
  [1, 1],
  [2, 2],
  [1, 2],
  [2, 1],
  [3, 3],
];
const PLIES = 44;
const CACHE = '.cache/causes';

export interface Sample {
  readonly game: Game;
  readonly evaluations: Evaluations;
}

let searcher: Searcher | undefined;

async function playAndSearch(
  variant: VariantId,
  number: number,
  nodes: number,
): Promise<{ moves: string[]; evaluations: Evaluations }> {
  searcher ??= new Searcher();
  const engine = searcher;
  const game = new Game(variant);
  const moves: string[] = [];
  engine.newGame();
  while (moves.length < PLIES && !game.outcome()) {
    const level = PAIRINGS[number % PAIRINGS.length][moves.length % 2];
    const { bestMove } = engine.search({ variant, moves: [...moves], level, seed: number + 1 });
    moves.push(game.play(bestMove as string).uci);
  }
  engine.newGame();
  const network = await loadNetwork(variant, readFile);
  const evaluations = await evaluateGame(
    game,
    async (request) => engine.search(request, { network }),
    {
      limits: { nodes },
    },
  );
  return { moves, evaluations };
}

/** The numbered game between low levels with a review's searches, which are kept on disk. */
export async function sampleGame(
  variant: VariantId,
  number: number,
  effort: ReviewEffort,
  reuses: boolean,
): Promise<Sample> {
  const path = join(CACHE, `${variant}-${effort}-${number}.json`);
  if (!reuses || !existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(path, JSON.stringify(await playAndSearch(variant, number, REVIEW_NODES[effort])));
  }
  const { moves, evaluations } = JSON.parse(readFileSync(path, 'utf8'));
  const game = new Game(variant);
  for (const move of moves) game.play(move);
  return { game, evaluations };
}
