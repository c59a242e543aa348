import { Check, Flame, Lightbulb, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Puzzle, PuzzleSet } from '../../../exercise/puzzles/puzzle.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { Select } from '../../kit/ui/fields.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { VariantPicker } from '../../kit/ui/VariantPicker.tsx';
import { isDone, type PuzzleProgress } from '../../shared/teaching/training/puzzle-progress.ts';
import { type Choice, choiceIn, choicesIn, puzzlesFor } from './next-puzzle.ts';
import { puzzlePath } from './puzzle-sets.ts';
import styles from './puzzles.module.css';
import { useText } from './texts/en.ts';

interface ProgressCardProps {
  readonly set: PuzzleSet;
  readonly current: Puzzle;
  readonly progress: PuzzleProgress;
  readonly onVariant: (variant: VariantId) => void;
  readonly onChoice: (choice: Choice) => void;
}

const RESULT_ICONS = { solved: Check, helped: Lightbulb, missed: X };
const RECENT = 16;

/** The choice of rule set and theme, and how the latest puzzles went. */
export function ProgressCard(props: ProgressCardProps): ReactNode {
  const { set, current, progress, onVariant, onChoice } = props;
  const { results, streak, bestStreak, history } = progress;
  const t = useText();
  const choice = choiceIn(set.puzzles, progress);
  const options = choicesIn(set.puzzles, progress).map((value) => {
    const { length } = puzzlesFor(value, set.puzzles, progress);
    return { value, label: `${t(`choice.${value}`)} (${length})`, disabled: length === 0 };
  });
  const peers = puzzlesFor(choice, set.puzzles, progress);
  const done = peers.filter(({ id }) => isDone(results[id])).length;
  return (
    <Card className={styles.progress} aria-label={t('progress')}>
      <div className={styles.choices}>
        <VariantPicker hideLabel value={set.variant} onChange={onVariant} />
        <Select hideLabel label={t('theme')} value={choice} options={options} onChange={onChoice} />
      </div>
      <div className={styles.tally}>
        <strong>{t('done', { done, total: peers.length })}</strong>
        <span>
          <Flame aria-hidden size={15} />
          {t('streak', { streak, bestStreak })}
        </span>
      </div>
      {history.length > 0 && (
        <ol className={styles.grid} aria-label={t('recent')}>
          {history.slice(-RECENT).map(({ variant, id }, index) => {
            const result = results[id] ?? 'missed';
            const Icon = RESULT_ICONS[result];
            const label = t('tile', { number: index + 1, result: t(`result.${result}`) });
            return (
              <li key={id}>
                <a
                  href={`#${puzzlePath(variant, id)}`}
                  aria-label={label}
                  title={label}
                  aria-current={id === current.id || undefined}
                  data-result={result}
                >
                  <Icon aria-hidden size={14} strokeWidth={2.5} />
                </a>
              </li>
            );
          })}
        </ol>
      )}
      <p className={styles.origin}>{t('origin')}</p>
    </Card>
  );
}
