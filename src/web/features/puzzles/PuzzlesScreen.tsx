import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { Puzzle, PuzzleSet } from '../../../exercise/puzzles/puzzle.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { isVariantId } from '../../../variants/built-in.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Notice, Spinner } from '../../kit/ui/feedback.tsx';
import { Page, Row } from '../../kit/ui/Page.tsx';
import { puzzleStore } from '../../shared/teaching/training/puzzle-store.ts';
import { nextPuzzle } from './next-puzzle.ts';
import { ProgressCard } from './ProgressCard.tsx';
import { loadPuzzleSet, puzzlePath } from './puzzle-sets.ts';
import styles from './puzzles.module.css';
import { Trainer } from './Trainer.tsx';
import { useText } from './texts/en.ts';

function pathOfNext(set: PuzzleSet, current?: Puzzle): string {
  return puzzlePath(set.variant, nextPuzzle(set.puzzles, puzzleStore.get(), current).id);
}

function UnknownPuzzle(): ReactNode {
  const t = useText();
  return (
    <Page narrow title={t('title')}>
      <Notice tone="danger">{t('unknown')}</Notice>
      <Row>
        <LinkButton kind="primary" to="/puzzles">
          {t('toPuzzles')}
        </LinkButton>
      </Row>
    </Page>
  );
}

export default function PuzzlesScreen({ params, query }: ScreenProps): ReactNode {
  const progress = useStore(puzzleStore);
  const [sets, setSets] = useState<Readonly<Partial<Record<VariantId, PuzzleSet>>>>({});
  const [error, setError] = useState<unknown>();
  const variant = params.variant ?? progress.variant;
  const set = isVariantId(variant) ? sets[variant] : undefined;
  const puzzle = set?.puzzles.find(({ id }) => id === params.id);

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
    if (!set || params.id) return;
    const choice = new URLSearchParams(query).get('theme');
    if (choice) puzzleStore.update((now) => ({ ...now, choice }));
    navigate(pathOfNext(set), { replace: true });
  }, [set, params.id, query]);

  useEffect(() => {
    if (set)
      puzzleStore.update((now) =>
        now.variant === set.variant ? now : { ...now, variant: set.variant },
      );
  }, [set]);

  if (error) throw error;
  if (!isVariantId(variant) || (set && params.id && !puzzle)) return <UnknownPuzzle />;
  if (!set || !puzzle) {
    return (
      <div className={styles.loading}>
        <Spinner />
      </div>
    );
  }

  return (
    <Trainer variant={variant} puzzle={puzzle} onNext={() => navigate(pathOfNext(set, puzzle))}>
      <ProgressCard
        set={set}
        current={puzzle}
        progress={progress}
        onVariant={(chosen) => load(chosen, (other) => navigate(pathOfNext(other)))}
        onChoice={(choice) => {
          puzzleStore.update((now) => ({ ...now, choice }));
          navigate(pathOfNext(set));
        }}
      />
    </Trainer>
  );
}
