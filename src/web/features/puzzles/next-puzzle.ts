import { GOALS, MOTIFS, type Puzzle, themesOf } from '../../../exercise/puzzles/puzzle.ts';
import type { PuzzleProgress } from '../../shared/teaching/training/puzzle-progress.ts';

/** What a player may ask for: anything, the missed ones, or one theme. */
export const CHOICES = ['all', 'missed', ...GOALS, ...MOTIFS] as const;
export type Choice = (typeof CHOICES)[number];

/** The next puzzle is drawn from this many, the nearest to the player's rating. */
const NEAREST = 30;
/** Below 1, so that a missed puzzle can be skipped and a backlog does not crowd out new ones. */
const RETURN_CHANCE = 0.4;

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

/** The stored choice, unless this set has nothing for it. */
export function choiceIn(puzzles: readonly Puzzle[], progress: PuzzleProgress): Choice {
  const choice = CHOICES.find((known) => known === progress.choice);
  return choice && puzzlesFor(choice, puzzles, progress).length > 0 ? choice : 'all';
}

/** A missed puzzle whose time has come, or a new one near the player's rating, or failing that any. */
export function nextPuzzle(
  puzzles: readonly Puzzle[],
  progress: PuzzleProgress,
  current?: Puzzle,
  random = Math.random,
): Puzzle {
  const { results, waiting, rating } = progress;
  const others = puzzles.filter((puzzle) => puzzle !== current);
  const chosen = puzzlesFor(choiceIn(others, progress), others, progress);
  const due = chosen.filter(({ id }) => waiting[id] === 0);
  const fresh = chosen.filter(({ id }) => !results[id]);
  const preferred = random() < RETURN_CHANCE ? [due, fresh] : [fresh, due];
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - rating.value);
  const pool = preferred.find(({ length }) => length > 0) ?? chosen;
  const near = pool
    .toSorted((a, b) => distance(a) - distance(b))
    .slice(0, Math.min(NEAREST, Math.ceil(pool.length / 4)));
  return near[Math.floor(random() * near.length)];
}
