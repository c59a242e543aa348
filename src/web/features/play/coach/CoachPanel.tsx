import { X } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { withTexts } from '../../../kit/i18n/language.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { liveCoachStore } from '../../../shared/coach/live-coach-store.ts';
import { ControlRow } from '../../../shared/exercise/ControlRow.tsx';
import type { LocalGame } from '../local-game.ts';
import type { Advice } from './advice.ts';
import styles from './coach.module.css';
import { useText } from './texts/en.ts';

const loadWords = () => withTexts(import('./AdviceWords.tsx'));
const AdviceWords = lazy(loadWords);

type Action = 'takeBack' | 'safeMoves' | 'playOn' | 'show';

function actionsOf(local: LocalGame, advice: Advice | undefined): [Action, () => void][] {
  if (advice && 'answer' in advice) return [['show', () => local.showAdvice(advice.answer)]];
  const safeMoves: [Action, () => void] = ['safeMoves', local.showSafeMoves];
  if (advice?.kind === 'warning')
    return [['takeBack', local.undo], safeMoves, ['playOn', local.playOn]];
  return advice?.kind === 'threat' || advice?.kind === 'check' ? [safeMoves] : [];
}

export default function CoachPanel({ local }: { readonly local: LocalGame }): ReactNode {
  const t = useText();
  const panel = useRef<HTMLElement>(null);
  const { advice } = local;
  const actions = actionsOf(local, advice);
  const isAlarm = advice && ['warning', 'threat', 'check'].includes(advice.kind);
  const hasMoved = local.undoPly !== undefined;
  const idle = hasMoved ? '' : t('welcome');
  // While the engine looks at the first move, so that no advice comes before its words.
  useEffect(() => {
    if (hasMoved) loadWords().catch(() => {});
  }, [hasMoved]);
  // Never where a button has just been pressed.
  const mayClose = advice ? advice.kind === 'calm' || !local.isCoached : idle !== '';
  const close = (): void => {
    panel.current?.closest('main')?.focus({ preventScroll: true });
    liveCoachStore.set('off');
    local.showAdvice(undefined);
  };
  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label={t('name')}
      className={styles.coach}
      data-tone={isAlarm ? 'warning' : advice && 'answer' in advice ? 'success' : undefined}
      data-testid="coach"
    >
      <p role="status">
        <Suspense>
          {advice ? <AdviceWords advice={advice} rules={local.game.rules} /> : idle}
        </Suspense>
      </p>
      <ControlRow>
        {mayClose && <Button icon={X} label={t('close')} onClick={close} />}
        {actions.map(([action, act]) => (
          <Button
            key={action}
            size="small"
            kind={action === 'takeBack' ? 'primary' : undefined}
            onClick={() => {
              // The button is about to go, and would take the focus with it.
              panel.current?.focus({ preventScroll: true });
              act();
            }}
          >
            {t(`action.${action}`)}
          </Button>
        ))}
      </ControlRow>
    </section>
  );
}
