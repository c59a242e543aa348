import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Game } from '../../../../game/game.ts';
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

const MOST_CHAPTERS = 500;
/** A longer file is more likely a collection to pick from than a study. */
const MOST_CHAPTERS_UNASKED = 64;

interface SourceReaderProps {
  readonly source: Source;
  readonly onChoose: (entry: GoodEntry) => void;
  readonly onChooseAll?: (games: Game[]) => void;
}

/** What a source holds. A lone game or a study with nothing to remark on is opened at once. */
export function SourceReader({ source, onChoose, onChooseAll }: SourceReaderProps): ReactNode {
  const t = useText();
  const [choice, setChoice] = useState<string>();
  const variants = useRuleSets(...presetVariants());
  const variant = variants.find(({ key }) => key === choice);
  const { status, entries, progress, failure, stop } = useReading(source, variant);

  const good = entries.filter((entry) => !entry.error);
  const isStudy =
    onChooseAll && status === 'done' && good.length > 1 && good.length <= MOST_CHAPTERS;
  const openAll = (): void => onChooseAll?.(good.map((entry) => entry.open()));
  const opensAtOnce =
    status === 'done' &&
    !choice &&
    (good.length === 1 || (isStudy && good.length <= MOST_CHAPTERS_UNASKED)) &&
    entries.every((entry) => !entry.error && entry.notices.length === 0);
  const open = useEffectEvent(() => (isStudy ? openAll() : onChoose(good[0])));
  useEffect(() => {
    if (opensAtOnce) open();
  }, [opensAtOnce]);

  const bad = entries.length - good.length;
  const counts = [t('games', { count: entries.length })];
  if (bad > 0) counts.push(t('unreadable', { count: bad }));
  return (
    <>
      <Select
        label={t('common.ruleSet')}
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
      {isStudy && (
        <Button kind="primary" onClick={openAll}>
          {t('asStudy', { count: good.length })}
        </Button>
      )}
      <GameChooser entries={entries} onChoose={onChoose} />
    </>
  );
}
