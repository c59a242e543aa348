import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Engine } from '../../src/engine/node.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import { Game } from '../../src/game/game.ts';
import { selfPlay } from '../../src/match/self-play.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { writeUci } from '../../src/notation/write-move.ts';
import {
  type EvaluateOptions,
  type Evaluations,
  evaluateGame,
  evaluateInParts,
  REVIEW_NODES,
  REVIEW_PARTS,
} from '../../src/review/evaluate-game.ts';
import { fromPawns } from '../../src/review/pawn-scores.ts';
import { reviewGame } from '../../src/review/review.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import { VARIANT_IDS, VARIANTS } from '../../src/variants/built-in.ts';

const FOLDER = '.cache/review';
const PLAYER_LEVEL = 4;
const MOST_PLIES = 60;
/** What version 0.2 gave each position. */
const FORMER_NODES = 80_000;

interface Reference {
  readonly id: VariantId;
  readonly moves: readonly string[];
  readonly deep: Evaluations;
}

function gameOf({ id, moves }: Omit<Reference, 'deep'>): Game {
  const game = new Game(id);
  for (const move of moves) game.play(move);
  return game;
}

type Evaluate = (engines: Engine[], options: EvaluateOptions) => Promise<Evaluations>;

/** From a cold start, as a user waits for it. */
async function timed(nodes: number, evaluate: Evaluate, Build = Engine) {
  const startedAt = performance.now();
  const seconds = (): number => (performance.now() - startedAt) / 1000;
  const engines = Array.from(
    { length: Math.min(REVIEW_PARTS, availableParallelism()) },
    () => new Build(),
  );
  let firstVerdict = Infinity;
  const evaluations = await evaluate(engines, {
    limits: { nodes },
    onProgress(all) {
      if (all.some((known, ply) => known && all[ply + 1]))
        firstVerdict = Math.min(firstVerdict, seconds());
    },
  });
  for (const engine of engines) engine.close();
  return { evaluations, seconds: seconds(), firstVerdict };
}

/** As version 0.2 reviewed, whose engine counts in pawns. */
function inPawns(game: Game): Evaluate {
  return ([engine], options) =>
    evaluateGame(
      game,
      async (request, controls) => {
        const result = await engine.search(request, controls);
        const lines = result.lines.map((line) => ({
          ...line,
          score: fromPawns(VARIANTS[game.variant], line.score),
        }));
        return { ...result, lines };
      },
      options,
    );
}

function inParts(game: Game): Evaluate {
  return (engines, options) => evaluateInParts(game, engines, options);
}

/** A game between weak players, with every position searched deeply. It takes minutes, and is kept. */
async function referenceOf(seed: number): Promise<Reference> {
  const file = `${FOLDER}/${seed}.json`;
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  const id = VARIANT_IDS[seed % VARIANT_IDS.length];
  const searcher = new Searcher();
  const turns = selfPlay(
    parsePosition(VARIANTS[id]),
    (position) => searcher.searchPosition(position, { level: PLAYER_LEVEL, seed }),
    MOST_PLIES,
  );
  const moves = Array.from(turns, ({ move }) => writeUci(VARIANTS[id], move));
  const { evaluations: deep } = await timed(REVIEW_NODES.deep, ([engine], options) =>
    evaluateGame(gameOf({ id, moves }), engine.search.bind(engine), options),
  );
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, JSON.stringify({ id, moves, deep }));
  return { id, moves, deep };
}

/** The standard review against that of version 0.2, each held to a deep one. */
export async function benchReview(baseline: string, games: number): Promise<void> {
  const former: typeof Engine = (await import(pathToFileURL(resolve(baseline)).href)).Engine;
  const ways = [
    { name: 'version 0.2', nodes: FORMER_NODES, how: inPawns, Build: former },
    { name: 'the standard review', nodes: REVIEW_NODES.standard, how: inParts, Build: Engine },
  ].map((way) => ({ ...way, seconds: 0, first: 0, moves: 0, same: 0, gap: 0 }));
  for (let seed = 0; seed < games; seed++) {
    const reference = await referenceOf(seed);
    const game = gameOf(reference);
    const deep = reviewGame(game, reference.deep).moves;
    for (const way of ways) {
      const { evaluations, seconds, firstVerdict } = await timed(
        way.nodes,
        way.how(game),
        way.Build,
      );
      way.seconds += seconds;
      way.first = Math.max(way.first, firstVerdict);
      for (const [index, move] of reviewGame(game, evaluations).moves.entries()) {
        way.moves++;
        way.same += Number(move.judgement === deep[index].judgement);
        way.gap += Math.abs(move.chanceLost - deep[index].chanceLost);
      }
    }
  }
  for (const { name, seconds, first, moves, same, gap } of ways)
    console.log(
      `${name}: ${seconds.toFixed(1)} s, first verdict within ${first.toFixed(2)} s, ${same} of ${moves} verdicts as in a deep review, losses ${((100 * gap) / moves).toFixed(2)} points apart`,
    );
  console.log(`${(ways[0].seconds / ways[1].seconds).toFixed(1)} times as fast`);
}
