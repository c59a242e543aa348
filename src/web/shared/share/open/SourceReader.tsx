import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useCommonText } from '../../../kit/i18n/texts/en.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Notice, ProgressBar } from '../../../kit/ui/feedback.tsx';
import { Select } from '../../../kit/ui/fields.tsx';
import { presetVariants } from '../../rule-sets/presets.ts';
import { useRuleSets } from '../../rule-sets/use-rule-sets.ts';
import { GameChooser } from './GameChooser.tsx';
import styles from './open.module.css';
import type { GoodEntry, Source } from './read-source.ts';
import { useText } from './texts/en.ts';
import { MOST_GAMES, useReading } from './use-reading.ts';

interface SourceReaderProps {
  readonly source: Source;
  readonly onChoose: (entry: GoodEntry) => void;
}

/** What a source holds. A lone game with nothing to remark on is chosen at once. */
export function SourceReader({ source, onChoose }: SourceReaderProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const [choice, setChoice] = useState<string>();
  const variants = useRuleSets(...presetVariants());
  const variant = variants.find(({ key }) => key === choice);
  const { status, entries, progress, failure, stop } = useReading(source, variant);

  const [first] = entries;
  const isAlone = status === 'done' && entries.length === 1 && !choice;
  const plain = isAlone && !first.error && first.notices.length === 0 ? first : undefined;
  const choose = useEffectEvent(onChoose);
  useEffect(() => {
    if (plain) choose(plain);
  }, [plain]);

  const bad = entries.filter(({ error }) => error).length;
  const counts = [t('games', { count: entries.length })];
  if (bad > 0) counts.push(t('unreadable', { count: bad }));
  return (
    <>
      <Select
        label={common('ruleSet')}
        value={choice ?? 'detect'}
        options={[
          { value: 'detect', label: t('detect') },
          ...variants.map(({ key, name }) => ({ value: key, label: name })),
        ]}
        onChange={setChoice}
      />
      {status === 'reading' && (
        <div className={styles.progress}>
          <ProgressBar value={progress} label={t('reading')} />
          <Button size="small" onClick={stop}>
            {t('stop')}
          </Button>
        </div>
      )}
      <p role="status" aria-busy={status === 'reading'} className={styles.counts}>
        {counts.join(', ')}
      </p>
      {status === 'stopped' && <Notice>{t('stopped')}</Notice>}
      {status === 'too-many' && (
        <Notice tone="warning">{t('tooMany', { count: MOST_GAMES })}</Notice>
      )}
      {status === 'failed' && (
        <Notice tone="danger">{t('fileFailed', { message: failure })}</Notice>
      )}
      <GameChooser entries={entries} onChoose={onChoose} />
    </>
  );
}
