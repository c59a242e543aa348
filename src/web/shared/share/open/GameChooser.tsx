import { CircleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../kit/ui/Button.tsx';
import { Switch, TextField } from '../../../kit/ui/fields.tsx';
import { describeCause, describeNotice, describePlace } from './describe-reading.ts';
import styles from './open.module.css';
import type { BadEntry, Entry, GoodEntry } from './read-source.ts';
import { useText } from './texts/en.ts';

const PAGE = 50;
const FILTER_FROM = 8;
const NOTICES_SHOWN = 8;

function matches(entry: Entry, words: readonly string[]): boolean {
  if (words.length === 0) return true;
  const facts = entry.error ? [] : [entry.title, ...entry.occasion, entry.result];
  const haystack = facts.join(' ').toLowerCase();
  return words.every((word) => haystack.includes(word) || word === String(entry.number));
}

function BadGame({ entry: { error, fileName } }: { readonly entry: BadEntry }): ReactNode {
  return (
    <li className={styles.bad}>
      <CircleAlert aria-hidden size={18} />
      <div>
        <strong>{[fileName, describePlace(error)].filter(Boolean).join(' · ')}</strong>
        <p>{describeCause(error)}</p>
      </div>
    </li>
  );
}

function GoodGame({ entry, onOpen }: { entry: GoodEntry; onOpen: () => void }): ReactNode {
  const t = useText();
  const { number, title, occasion, ruleSet, plies, result, notices } = entry;
  const name = title ?? (plies > 0 ? t('gameNumber', { number }) : t('position'));
  const length = plies > 0 ? [t('moves', { count: Math.ceil(plies / 2) })] : [];
  const remarks = [...new Set(notices.map(describeNotice))];
  const hidden = remarks.length - NOTICES_SHOWN;
  return (
    <li className={styles.good}>
      <span className={styles.number}>{number}</span>
      <div>
        <strong>{name}</strong> {result !== '*' && <span className={styles.result}>{result}</span>}
        <p className="muted">{[ruleSet, ...length, ...occasion].join(' · ')}</p>
        {remarks.slice(0, NOTICES_SHOWN).map((remark) => (
          <p key={remark} className={styles.remark}>
            {remark}
          </p>
        ))}
        {hidden > 0 && <p className={styles.remark}>{t('moreNotices', { count: hidden })}</p>}
      </div>
      <Button kind="primary" size="small" aria-label={`${t('open')}: ${name}`} onClick={onOpen}>
        {t('open')}
      </Button>
    </li>
  );
}

interface GameChooserProps {
  readonly entries: readonly Entry[];
  readonly onChoose: (entry: GoodEntry) => void;
}

export function GameChooser({ entries, onChoose }: GameChooserProps): ReactNode {
  const t = useText();
  const [filter, setFilter] = useState('');
  const [onlyBad, setOnlyBad] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const isLong = entries.length >= FILTER_FROM;
  const hasBad = isLong && entries.some(({ error }) => error);
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const found = entries.filter(
    (entry) => (!onlyBad || !hasBad || entry.error) && matches(entry, words),
  );
  if (entries.length === 0) return null;
  return (
    <>
      {isLong && (
        <TextField
          type="search"
          hideLabel
          label={t('filter')}
          placeholder={t('filter')}
          value={filter}
          onChange={setFilter}
        />
      )}
      {hasBad && <Switch label={t('onlyUnreadable')} checked={onlyBad} onChange={setOnlyBad} />}
      {found.length === 0 && <p className="muted">{t('noMatch')}</p>}
      <ul className={styles.games}>
        {found
          .slice(0, shown)
          .map((entry) =>
            entry.error ? (
              <BadGame key={entry.number} entry={entry} />
            ) : (
              <GoodGame key={entry.number} entry={entry} onOpen={() => onChoose(entry)} />
            ),
          )}
      </ul>
      {found.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{t('more')}</Button>}
    </>
  );
}
