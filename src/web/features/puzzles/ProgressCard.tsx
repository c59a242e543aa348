import { Check, Flame, Lightbulb, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { VariantId } from '../../../rules/variant.ts';
import { Segmented } from '../../kit/ui/fields.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { VariantPicker } from '../../kit/ui/VariantPicker.tsx';
import { isDone, type Progress } from './progress.ts';
import { GRADES, type Grade, gradeOf, type Puzzle, type PuzzleSet } from './puzzle.ts';
import { puzzlePath } from './puzzle-sets.ts';
import styles from './puzzles.module.css';
import { useText } from './texts/index.ts';

interface ProgressCardProps {
  readonly set: PuzzleSet;
  readonly current: Puzzle;
  readonly progress: Progress;
  readonly onVariant: (variant: VariantId) => void;
  readonly onGrade: (grade: Grade) => void;
}

const RESULT_ICONS = { solved: Check, helped: Lightbulb, missed: X };

/** The choice of rule set and difficulty, and how each of their puzzles went. */
export function ProgressCard(props: ProgressCardProps): ReactNode {
  const { set, current, progress, onVariant, onGrade } = props;
  const { results, streak, bestStreak } = progress;
  const t = useText();
  const grade = gradeOf(current);
  const peers = set.puzzles.filter((puzzle) => gradeOf(puzzle) === grade);
  const done = peers.filter(({ id }) => isDone(results[id])).length;
  return (
    <Card grow className={styles.progress} aria-label={t('progress')}>
      <VariantPicker hideLabel value={set.variant} onChange={onVariant} />
      <Segmented
        hideLabel
        label={t('difficulty')}
        value={grade}
        options={GRADES.map((value) => ({ value, label: t(`grade.${value}`) }))}
        onChange={onGrade}
      />
      <div className={styles.tally}>
        <strong>{t('done', { done, total: peers.length })}</strong>
        <span>
          <Flame aria-hidden size={15} />
          {t('streak', { streak, bestStreak })}
        </span>
      </div>
      <ol className={styles.grid}>
        {peers.map((puzzle, index) => {
          const result = results[puzzle.id];
          const Icon = result && RESULT_ICONS[result];
          const label = t('tile', { number: index + 1, result: t(`result.${result ?? 'new'}`) });
          return (
            <li key={puzzle.id}>
              <a
                href={`#${puzzlePath(set.variant, puzzle.id)}`}
                aria-label={label}
                title={label}
                aria-current={puzzle === current || undefined}
                data-result={result}
              >
                {Icon ? <Icon aria-hidden size={14} strokeWidth={2.5} /> : index + 1}
              </a>
            </li>
          );
        })}
      </ol>
      <p className={styles.origin}>{t('origin')}</p>
    </Card>
  );
}
