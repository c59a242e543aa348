import { winningChance } from '../../src/engine/score.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import type { Line } from '../../src/engine/types.ts';
import { keyAfter } from '../../src/openings/engine-tree.ts';
import type { Variant } from '../../src/rules/variant.ts';

export const FIRST_POSITION = { multiPv: 8, nodes: 2_000_000 };
const LATER_POSITIONS = { multiPv: 4, nodes: 150_000 };
/** The share of a position's urgency that its best move passes on, and an equally good other one. */
const PASSED_ON = { best: 0.85, other: 0.4 };
/** A move that gives away this much winning chance is 1/e as likely as the best. */
const TOLERANCE = 0.05;

export interface Searched {
  readonly line: readonly string[];
  readonly depth: number;
  readonly lines: readonly Line[];
}

/** From 1 for the best line down to 0. */
export function appeal(variant: Variant, { lines }: Searched, { score }: Line): number {
  const gap = winningChance(variant, lines[0].score) - winningChance(variant, score);
  return Math.exp(-gap / TOLERANCE);
}

/** Searches the positions that good play is likeliest to reach, and returns them by key. */
export function growTree(
  variant: Variant,
  network: Int16Array,
  size: number,
): Map<number, Searched> {
  const searcher = new Searcher();
  const tree = new Map<number, Searched>();
  const waiting = [{ line: [] as string[], urgency: 1 }];
  while (tree.size < size && waiting.length > 0) {
    const [{ line, urgency }] = waiting.sort((a, b) => b.urgency - a.urgency).splice(0, 1);
    const key = keyAfter(variant, line);
    if (tree.has(key)) continue;
    const limits = line.length === 0 ? FIRST_POSITION : LATER_POSITIONS;
    const { depth, lines } = searcher.search({ variant, moves: line, ...limits }, { network });
    if (lines.length === 0) continue;
    const searched = { line, depth, lines };
    tree.set(key, searched);
    lines.forEach((next, rank) => {
      const share = rank === 0 ? PASSED_ON.best : PASSED_ON.other * appeal(variant, searched, next);
      waiting.push({ line: [...line, next.moves[0]], urgency: urgency * share });
    });
  }
  return tree;
}
