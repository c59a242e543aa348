import { type ReactNode, useState } from 'react';
import { Snapshot } from '../../../game/snapshot.ts';
import type { ScreenProps } from '../../kit/navigation/router.ts';
import { Notice } from '../../kit/ui/feedback.tsx';
import { usePageTitle } from '../../kit/ui/title.ts';
import { StackPreview } from '../../shared/teaching/StackPreview.tsx';
import { linkedStart, readStart, type Start } from './linked-start.ts';
import { NewGameForm } from './NewGameForm.tsx';
import styles from './NewGameScreen.module.css';
import { useText } from './texts/en.ts';

function NewGame({ query }: Pick<ScreenProps, 'query'>): ReactNode {
  const t = useText();
  usePageTitle(t('title'));
  const [linked] = useState(() => linkedStart(query));
  const [start, setStart] = useState<Start>(linked);
  const { from } = readStart(start);
  return (
    <div className={styles.screen} data-linked={from !== undefined}>
      <div className={styles.preview}>
        <StackPreview snapshot={from ?? Snapshot.fromFen(start.rules)} label={t('preview')} />
      </div>
      <div className={styles.main}>
        <h1>{t('title')}</h1>
        {linked.problem && <Notice tone="danger">{linked.problem}</Notice>}
        <NewGameForm query={query} start={start} onStartChange={setStart} />
      </div>
    </div>
  );
}

/**
 * Starts every kind of game. The query may hold a link or a `variant`, a `side`, `against`
 * (computer, friend or online), and the name of an online `opponent`.
 */
export default function NewGameScreen({ query }: ScreenProps): ReactNode {
  return <NewGame key={query} query={query} />;
}
