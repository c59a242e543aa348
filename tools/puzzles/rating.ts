import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import type { Move } from '../../src/game/move.ts';
import { Snapshot } from '../../src/game/snapshot.ts';
import { cellCoordinates } from '../../src/notation/cells.ts';
import { playLine } from '../../src/review/steps.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import type { Draft } from './draft.ts';

/** The ratings are given, not measured: they only set the scale. */
const PANEL = [
  { level: 1, rating: 600, tries: 5 },
  { level: 2, rating: 900, tries: 5 },
  { level: 3, rating: 1200, tries: 4 },
  { level: 4, rating: 1500, tries: 3 },
  { level: 5, rating: 1800, tries: 1 },
];

// The engine sees every line alike, and counts no move as further work. People do.
const FOR_EACH_FURTHER_AXIS = 60;
const FOR_EACH_FURTHER_MOVE = 200;
const FOR_DOUBLING_THE_DECOYS = 40;

const searcher = new Searcher({ hash: allocateHash(1, false) });

/** For each level of the panel, how often it plays the whole solution. Above a level that never fails, none is taken to. */
export function triesWon(variant: VariantId, { fen, line }: Draft): number[] {
  const steps = playLine(Snapshot.fromFen(variant, fen), line);
  const solves = (level: number, seed: number): boolean => {
    searcher.newGame();
    return steps.every(({ before, move }, ply) => {
      if (ply % 2 === 1) return true;
      const { bestMove } = searcher.search({ variant, fen: before.fen(), level, seed });
      return bestMove === move.uci || before.parseMove(bestMove as string).san.endsWith('#');
    });
  };
  let isMastered = false;
  return PANEL.map(({ level, tries }) => {
    const seeds = Array.from({ length: tries }, (_, seed) => seed);
    const won = isMastered ? tries : seeds.filter((seed) => solves(level, seed)).length;
    isMastered = won === tries;
    return won;
  });
}

/** The rating against which the panel would be expected to win as often, with one try in doubt. */
function performance(won: readonly number[]): number {
  const tries = PANEL.reduce((sum, member) => sum + member.tries, 0);
  const score = (won.reduce((sum, count) => sum + count, 0) + 0.5) * (tries / (tries + 1));
  const expected = (puzzle: number): number =>
    PANEL.reduce(
      (sum, { rating, tries }) => sum + tries / (1 + 10 ** ((puzzle - rating) / 400)),
      0,
    );
  let rating = 0;
  while (expected(rating) > score) rating += 10;
  return rating;
}

/** 0 within a level, 1 to another level, 2 if file and rank change too. */
function furtherAxes({ variant }: Snapshot, move: Move): number {
  const [from, to] = [move.from, move.to].map((cell) => cellCoordinates(variant, cell));
  if (from.level === to.level) return 0;
  return from.file !== to.file && from.rank !== to.rank ? 2 : 1;
}

export function ratingOf(variant: VariantId, draft: Draft, won: readonly number[]): number {
  const { fen, line, payoff = [] } = draft;
  const start = Snapshot.fromFen(variant, fen);
  const own = playLine(start, [...line, ...payoff]).filter((_, ply) => ply % 2 === 0);
  const axes = own.reduce((sum, { move }) => sum + furtherAxes(start, move), 0);
  const decoys = start.legalMoves().filter(({ san, captured }) => captured || san.endsWith('+'));
  return (
    performance(won) +
    FOR_EACH_FURTHER_AXIS * axes +
    FOR_EACH_FURTHER_MOVE * (own.length - 1) +
    FOR_DOUBLING_THE_DECOYS * Math.floor(Math.log2(1 + decoys.length))
  );
}
