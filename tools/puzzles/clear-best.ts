import { winningChance } from '../../src/engine/score.ts';
import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import type { GameSoFar, Line, SearchReport } from '../../src/engine/types.ts';
import { THRESHOLDS } from '../../src/review/judgement.ts';

/** A search goes on until it has finished a depth that meets both. */
export interface Effort {
  readonly depth: number;
  readonly nodes: number;
}

export const GLANCE: Effort = { depth: 2, nodes: 0 };
export const FIRST_SEARCH: Effort = { depth: 4, nodes: 0 };
export const SECOND_SEARCH: Effort = { depth: 7, nodes: 20_000 };

/** The winning chance that the second-best move must give away: what a review calls a blunder. */
export const CLEAR_LEAD = THRESHOLDS.blunder;

export interface Comparison {
  readonly best: Line;
  readonly second: Line;
  /** The best move's winning chance, and how much less the second has. */
  readonly chance: number;
  readonly lead: number;
}

const searcher = new Searcher({ hash: allocateHash(1, false) });

/** The best lines. Each search starts afresh, so that anyone can repeat it. */
export function bestLines(
  game: GameSoFar,
  effort: Effort,
  multiPv: number,
  isHopeless: (report: SearchReport) => boolean = () => false,
): readonly Line[] {
  searcher.newGame();
  let finished: SearchReport | undefined;
  const isEnough = (): boolean =>
    finished !== undefined &&
    (isHopeless(finished) || (finished.depth >= effort.depth && finished.nodes >= effort.nodes));
  searcher.search(
    { ...game, multiPv, depth: effort.nodes === 0 ? effort.depth : undefined },
    {
      onReport(report) {
        if (!isEnough()) finished = report;
      },
      isInterrupted: isEnough,
    },
  );
  return finished?.lines ?? [];
}

function compare({ variant }: GameSoFar, [best, second]: readonly Line[]): Comparison | undefined {
  if (!second) return undefined;
  const chance = winningChance(variant, best.score);
  return { best, second, chance, lead: chance - winningChance(variant, second.score) };
}

/** The two best moves, unless there is no choice. */
export function compareMoves(game: GameSoFar, effort: Effort): Comparison | undefined {
  return compare(game, bestLines(game, effort, 2));
}

/** The second search, if every depth beyond the first search's has the same move clearly best. */
export function confirmBest(game: GameSoFar, first: Comparison): Comparison | undefined {
  const agrees = (other: Comparison | undefined): boolean =>
    !!other && other.lead >= CLEAR_LEAD && other.best.moves[0] === first.best.moves[0];
  if (!agrees(first)) return undefined;
  const disagrees = ({ depth, lines }: SearchReport): boolean =>
    depth > FIRST_SEARCH.depth && !agrees(compare(game, lines));
  const second = compare(game, bestLines(game, SECOND_SEARCH, 2, disagrees));
  return agrees(second) ? second : undefined;
}
