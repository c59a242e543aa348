import { ArrowRight, GraduationCap, History, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Snapshot } from '../../../game/snapshot.ts';
import { SIDES } from '../../../rules/piece.ts';
import { isBuiltIn } from '../../../rules/variant.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { usePageTitle } from '../../kit/ui/title.ts';
import { type Choices, choicesStore } from '../../shared/saved-games/choices-store.ts';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import { rulesOf } from '../../shared/saved-games/saved-game.ts';
import { summarise } from '../../shared/saved-games/summary.ts';
import { StackPreview } from '../../shared/teaching/StackPreview.tsx';
import { linkedStart } from './linked-start.ts';
import { NewGameForm } from './NewGameForm.tsx';
import styles from './NewGameScreen.module.css';
import { RuleSetCards } from './RuleSetCards.tsx';
import { useText } from './texts/en.ts';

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
  const { snapshot: linked, problem } = linkedStart(query);
  const own = linked && !isBuiltIn(linked.variant) ? linked.variant : undefined;
  // A link to the usual start of a rule set of one's own only adds it to the choice.
  const from = own && linked?.fen() === Snapshot.fromFen(own).fen() ? undefined : linked;
  const [variant, setVariant] = useState(linked?.variant ?? VARIANTS[choicesStore.get().variant]);
  const [choices, setChoices] = useState<Choices>(() => {
    const side = SIDES.find((side) => side === new URLSearchParams(query).get('side'));
    const last = choicesStore.get();
    return { ...last, side: side ?? from?.turn ?? last.side };
  });
  const [latest] = useRecords(gamesStore);
  return (
    <div className={styles.screen} data-linked={from !== undefined}>
      <div className={styles.preview}>
        <StackPreview snapshot={from ?? Snapshot.fromFen(variant)} label={t('preview')} />
      </div>
      <div className={styles.main}>
        <h1>{t('headline')}</h1>
        {latest && !latest.outcome ? (
          <Shortcut
            to={`/play/${latest.id}`}
            icon={History}
            title={t('resume')}
          >{`${rulesOf(latest).name} · ${summarise(latest)}`}</Shortcut>
        ) : (
          <Shortcut to="/learn" icon={GraduationCap} title={t('newcomer')}>
            {t('lessons')}
          </Shortcut>
        )}
        {problem && <Notice tone="danger">{problem}</Notice>}
        <Card>
          <NewGameForm
            choices={choices}
            variant={variant}
            from={from}
            onChange={(changes) => setChoices({ ...choices, ...changes })}
          >
            <RuleSetCards own={own} value={variant} onChange={setVariant} />
          </NewGameForm>
        </Card>
      </div>
    </div>
  );
}

export function NewGameScreen({ query }: ScreenProps): ReactNode {
  return <NewGame key={query} query={query} />;
}
