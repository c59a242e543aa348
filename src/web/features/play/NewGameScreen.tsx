import { ArrowRight, GraduationCap, History, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Snapshot } from '../../../game/snapshot.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { usePageTitle } from '../../kit/ui/title.ts';
import { type Choices, choicesStore } from '../../shared/saved-games/choices-store.ts';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import { summarise } from '../../shared/saved-games/summary.ts';
import { StackPreview } from '../../shared/teaching/StackPreview.tsx';
import { linkedStart } from './linked-start.ts';
import { NewGameForm } from './NewGameForm.tsx';
import styles from './NewGameScreen.module.css';
import { useText } from './texts/index.ts';

interface ShortcutProps {
  readonly to: string;
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children: string;
}

function Shortcut({ to, icon: Icon, title, children }: ShortcutProps): ReactNode {
  return (
    <a href={`#${to}`} className={styles.shortcut}>
      <Icon aria-hidden size={22} />
      <span>
        <strong>{title}</strong> {children}
      </span>
      <ArrowRight aria-hidden size={18} />
    </a>
  );
}

function NewGame({ query }: Pick<ScreenProps, 'query'>): ReactNode {
  const t = useText();
  usePageTitle(t('newGame'));
  const { snapshot: from, problem } = linkedStart(query);
  const [choices, setChoices] = useState<Choices>(() => {
    if (!from) return choicesStore.get();
    const side = new URLSearchParams(query).get('side');
    return {
      ...choicesStore.get(),
      variant: from.variant.id,
      side: side === 'white' || side === 'black' ? side : from.turn,
    };
  });
  const [latest] = useRecords(gamesStore);
  return (
    <div className={styles.screen} data-linked={from !== undefined}>
      <div className={styles.preview}>
        <StackPreview snapshot={from ?? Snapshot.fromFen(choices.variant)} label={t('preview')} />
      </div>
      <div className={styles.main}>
        <h1>{t('headline')}</h1>
        {latest && !latest.outcome ? (
          <Shortcut
            to={`/play/${latest.id}`}
            icon={History}
            title={t('resume')}
          >{`${VARIANTS[latest.variant].name} · ${summarise(latest)}`}</Shortcut>
        ) : (
          <Shortcut to="/learn" icon={GraduationCap} title={t('newcomer')}>
            {t('lessons')}
          </Shortcut>
        )}
        {problem && <Notice tone="danger">{problem}</Notice>}
        <Card>
          <NewGameForm
            choices={choices}
            from={from}
            onChange={(changes) => setChoices({ ...choices, ...changes })}
          />
        </Card>
      </div>
    </div>
  );
}

export function NewGameScreen({ query }: ScreenProps): ReactNode {
  return <NewGame key={query} query={query} />;
}
