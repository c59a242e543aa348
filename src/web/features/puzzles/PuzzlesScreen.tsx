import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { Puzzle, PuzzleSet } from '../../../exercise/puzzles/puzzle.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { DEFAULT_VARIANT, isVariantId } from '../../../variants/built-in.ts';
import { navigate, type ScreenProps, useRoute } from '../../kit/navigation/router.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { DeadEnd, ScreenSpinner } from '../../kit/ui/feedback.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { dayNumber } from '../../shared/teaching/training/daily-store.ts';
import { puzzleStore } from '../../shared/teaching/training/puzzle-store.ts';
import { choiceIn, dailyPuzzle, nextPuzzle } from './next-puzzle.ts';
import { ProgressCard } from './ProgressCard.tsx';
import { loadPuzzleSet, puzzlePath } from './puzzle-sets.ts';
import { Trainer } from './Trainer.tsx';
import { text, useText } from './texts/en.ts';

/** The puzzles that have been left since the theme was chosen, so that a round has an end. */
const seen = new Set<string>();

function choose(choice: string): void {
  seen.clear();
  puzzleStore.patch({ choice });
}

function pathOfNext({ variant, puzzles }: PuzzleSet, current?: Puzzle): string {
  if (current) seen.add(current.id);
  const progress = puzzleStore.get();
  let next = nextPuzzle(puzzles, progress, seen);
  if (!next) {
    toast(text('usedUp', { theme: text(`choice.${choiceIn(puzzles, progress)}`) }));
    choose('all');
    next = nextPuzzle(puzzles, puzzleStore.get(), new Set(current && [current.id])) ?? puzzles[0];
  }
  return puzzlePath(variant, next.id);
}

export default function PuzzlesScreen({ params, query }: ScreenProps): ReactNode {
  const t = useText();
  const progress = useStore(puzzleStore);
  const [sets, setSets] = useState<Readonly<Partial<Record<VariantId, PuzzleSet>>>>({});
  const [error, setError] = useState<unknown>();
  const [day] = useState(dayNumber);
  const isDaily = useRoute().path === '/puzzles/daily';
  const fields = new URLSearchParams(query);
  const theme = fields.get('theme');
  const variant = isDaily
    ? DEFAULT_VARIANT
    : (params.variant ?? fields.get('variant') ?? progress.variant);
  const set = isVariantId(variant) ? sets[variant] : undefined;
  const puzzle =
    set &&
    (isDaily
      ? dailyPuzzle(set.puzzles, day)
      : [...set.puzzles, ...(set.retired ?? [])].find(({ id }) => id === params.id));

  const load = useCallback((id: VariantId, then?: (set: PuzzleSet) => void): void => {
    loadPuzzleSet(id).then((fetched) => {
      setSets((known) => ({ ...known, [id]: fetched }));
      then?.(fetched);
    }, setError);
  }, []);
  useEffect(() => {
    if (isVariantId(variant)) load(variant);
  }, [variant, load]);

  // Every puzzle has an address, so that a reload or a link leads back to it.
  useEffect(() => {
    if (!set || params.id || isDaily) return;
    if (theme) choose(theme);
    navigate(pathOfNext(set), { replace: true });
  }, [set, params.id, isDaily, theme]);

  useEffect(() => {
    if (set && !isDaily)
      puzzleStore.update((now) =>
        now.variant === set.variant ? now : { ...now, variant: set.variant },
      );
  }, [set, isDaily]);

  if (error) throw error;
  if (!isVariantId(variant) || (set && params.id && !puzzle))
    return (
      <DeadEnd title={t('title')} to="/puzzles" way={t('toPuzzles')}>
        {t('unknown')}
      </DeadEnd>
    );
  if (!set || !puzzle) return <ScreenSpinner />;

  return (
    <Trainer
      variant={variant}
      puzzle={puzzle}
      day={isDaily ? day : undefined}
      onNext={() => navigate(pathOfNext(set, puzzle))}
    >
      <ProgressCard
        set={set}
        current={puzzle}
        progress={progress}
        onVariant={(chosen) => load(chosen, (other) => navigate(pathOfNext(other)))}
        onChoice={(choice) => {
          choose(choice);
          navigate(pathOfNext(set));
        }}
      />
    </Trainer>
  );
}
