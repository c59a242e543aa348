import {
  ENOUGH_TO_PRACTISE,
  GOALS,
  MOTIFS,
  type Puzzle,
  themesOf,
} from '../../../exercise/puzzles/puzzle.ts';
import type { PuzzleProgress } from '../../shared/teaching/training/puzzle-progress.ts';

/** What a player may ask for: anything, the missed ones, or one theme. */
export const CHOICES = ['all', 'missed', ...GOALS, ...MOTIFS] as const;
export type Choice = (typeof CHOICES)[number];

/** The next puzzle is drawn from this many, the nearest to the player's rating. */
const NEAREST = 30;
/** Below 1, so that a missed puzzle can be skipped and a backlog does not crowd out new ones. */
const RETURN_CHANCE = 0.4;
const HARDEST_DAILY = 1300;

export function puzzlesFor(
  choice: Choice,
  puzzles: readonly Puzzle[],
  { waiting }: PuzzleProgress,
): readonly Puzzle[] {
  if (choice === 'all') return puzzles;
  return puzzles.filter((puzzle) =>
    choice === 'missed' ? puzzle.id in waiting : themesOf(puzzle).includes(choice),
  );
}

export function choicesIn(puzzles: readonly Puzzle[], progress: PuzzleProgress): Choice[] {
  return CHOICES.filter(
    (choice) =>
      choice === 'missed' || puzzlesFor(choice, puzzles, progress).length >= ENOUGH_TO_PRACTISE,
  );
}

/** The stored choice, unless this set does not offer it. */
export function choiceIn(puzzles: readonly Puzzle[], progress: PuzzleProgress): Choice {
  return choicesIn(puzzles, progress).find((choice) => choice === progress.choice) ?? 'all';
}

/**
 * A missed puzzle whose time has come, or a new one near the player's rating, or failing that any.
 * Nothing, once all that were chosen have been `seen`.
 */
export function nextPuzzle(
  puzzles: readonly Puzzle[],
  progress: PuzzleProgress,
  seen: ReadonlySet<string>,
  random = Math.random,
): Puzzle | undefined {
  const { results, waiting, rating } = progress;
  const chosen = puzzlesFor(choiceIn(puzzles, progress), puzzles, progress);
  const unseen = chosen.filter(({ id }) => !seen.has(id));
  const due = unseen.filter(({ id }) => waiting[id] === 0);
  const fresh = unseen.filter(({ id }) => !results[id]);
  const preferred = random() < RETURN_CHANCE ? [due, fresh] : [fresh, due];
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - rating.value);
  const pool = preferred.find(({ length }) => length > 0) ?? unseen;
  const near = pool
    .toSorted((a, b) => distance(a) - distance(b))
    .slice(0, Math.min(NEAREST, Math.ceil(pool.length / 4)));
  return near[Math.floor(random() * near.length)];
}

/** The same for everyone on one date. Ids are hashes, so their order mixes the themes. */
export function dailyPuzzle(puzzles: readonly Puzzle[], day: number): Puzzle {
  const fitting = puzzles
    .filter(({ rating }) => rating <= HARDEST_DAILY)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return fitting[day % fitting.length];
}
