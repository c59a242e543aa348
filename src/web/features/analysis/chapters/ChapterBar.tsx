import { ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../kit/ui/Button.tsx';
import { Select } from '../../../kit/ui/fields.tsx';
import { useKeys } from '../../../shared/game/use-keys.ts';
import type { Study } from '../../../shared/studies/study.ts';
import styles from './chapters.module.css';
import { useText } from './texts/en.ts';
import { useChapters } from './use-chapters.ts';

/** The way through a study, if the analysis is one of several chapters. */
export function ChapterBar({ study }: { readonly study: Study }): ReactNode {
  const t = useText();
  const { chapters, index, opener } = useChapters(study);
  const [previous, next] = [opener(index - 1), opener(index + 1)];
  useKeys({ p: previous, n: next });
  if (chapters.length < 2) return null;
  const options = chapters.map(({ title = t('untitled') }, value) => ({
    value,
    label: `${value + 1}. ${title}`,
  }));
  return (
    <div className={styles.bar}>
      <Button icon={ChevronsLeft} label={t('previous')} disabled={!previous} onClick={previous} />
      <Select
        hideLabel
        label={t('chapter')}
        value={index}
        options={options}
        onChange={(chosen) => opener(chosen)?.()}
      />
      <Button icon={ChevronsRight} label={t('next')} disabled={!next} onClick={next} />
    </div>
  );
}
