import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { VariantId } from '../../../rules/variant.ts';
import { isVariantId } from '../../../variants/built-in.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Notice, Spinner } from '../../kit/ui/feedback.tsx';
import { Page, Row } from '../../kit/ui/Page.tsx';
import { ProgressCard } from './ProgressCard.tsx';
import { nextPuzzle } from './progress.ts';
import { progressStore } from './progress-store.ts';
import { type Grade, gradeOf, type Puzzle, type PuzzleSet } from './puzzle.ts';
import { loadPuzzleSet, puzzlePath } from './puzzle-sets.ts';
import styles from './puzzles.module.css';
import { Trainer } from './Trainer.tsx';
import { useText } from './texts/index.ts';

function pathOfNext(set: PuzzleSet, grade: Grade, current?: Puzzle): string {
  const peers = set.puzzles.filter((puzzle) => gradeOf(puzzle) === grade);
  return puzzlePath(set.variant, nextPuzzle(peers, progressStore.get(), current).id);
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

export default function PuzzlesScreen({ params }: ScreenProps): ReactNode {
  const progress = useStore(progressStore);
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
    if (set && !params.id) navigate(pathOfNext(set, progressStore.get().grade), { replace: true });
  }, [set, params.id]);

  useEffect(() => {
    if (set && puzzle)
      progressStore.update((now) => ({ ...now, variant: set.variant, grade: gradeOf(puzzle) }));
  }, [set, puzzle]);

  if (error) throw error;
  if (!isVariantId(variant) || (set && params.id && !puzzle)) return <UnknownPuzzle />;
  if (!set || !puzzle) {
    return (
      <div className={styles.loading}>
        <Spinner />
      </div>
    );
  }

  const grade = gradeOf(puzzle);
  return (
    <Trainer
      variant={variant}
      puzzle={puzzle}
      onNext={() => navigate(pathOfNext(set, grade, puzzle))}
    >
      <ProgressCard
        set={set}
        current={puzzle}
        progress={progress}
        onVariant={(chosen) => load(chosen, (other) => navigate(pathOfNext(other, grade)))}
        onGrade={(chosen) => navigate(pathOfNext(set, chosen))}
      />
    </Trainer>
  );
}
