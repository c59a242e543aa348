// Puzzles are mined with the hand-written evaluation. This holds them against the engine at full strength.
import { winningChance } from '../../src/engine/score.ts';
import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import type { Puzzle } from '../../src/exercise/puzzles/puzzle.ts';
import { THRESHOLDS } from '../../src/review/judgement.ts';
import type { VariantId } from '../../src/rules/variant.ts';

/** A move that fails the first search gets the second. */
const NODES = [5000, 60_000];

const searcher = new Searcher({ hash: allocateHash(2, false) });

/** Whether a review would find fault with every move but the solution's. Mates are proven by the solver. */
export function holdsUp(
  variant: VariantId,
  network: Int16Array,
  { fen, line, goal }: Puzzle,
): boolean {
  const isClearlyBest = (ply: number, nodes: number): boolean => {
    searcher.newGame();
    const request = { variant, fen, moves: line.slice(0, ply), nodes, multiPv: 2 };
    const [best, second] = searcher.search(request, { network }).lines;
    const lead = second
      ? winningChance(variant, best.score) - winningChance(variant, second.score)
      : 1;
    return best.moves[0] === line[ply] && lead >= THRESHOLDS.inaccuracy;
  };
  return (
    goal === 'mate' ||
    line.every((_, ply) => ply % 2 === 1 || NODES.some((nodes) => isClearlyBest(ply, nodes)))
  );
}
