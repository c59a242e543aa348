import { GraduationCap, X } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useStore } from '../../../kit/storage/versioned.ts';
import { Button, IconButton } from '../../../kit/ui/Button.tsx';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { toast } from '../../../kit/ui/toast.tsx';
import { liveCoachStore } from '../../../shared/coach/live-coach-store.ts';
import { gamesStore } from '../../../shared/saved-games/games-store.ts';
import type { LocalGame } from '../local-game.ts';
import { text, useText } from '../texts/en.ts';

const WarningNotice = lazy(() => import('./WarningNotice.tsx'));

const NEWCOMERS_GAMES = 3;

interface CoachProps {
  readonly local: LocalGame;
}

function switchCoach(state: 'on' | 'off'): void {
  liveCoachStore.set(state);
  toast(text(`coach.${state}`));
}

/** Before the player's first move, in their first few games against a weak computer. */
function isNewcomer({ saved: { computer, outcome }, undoPly }: LocalGame): boolean {
  if (!computer || outcome || undoPly !== undefined) return false;
  return gamesStore.get().length <= NEWCOMERS_GAMES;
}

/** The coach's word on the last move, or the offer of a coach. */
export function CoachNotice({ local }: CoachProps): ReactNode {
  const t = useText();
  const state = useStore(liveCoachStore);
  if (local.warning)
    return (
      <Suspense>
        <WarningNotice warning={local.warning} onTakeBack={local.undo} onPlayOn={local.playOn} />
      </Suspense>
    );
  if (state !== 'unasked' || !isNewcomer(local)) return null;
  return (
    <Notice
      actions={
        <>
          <Button size="small" kind="primary" onClick={() => switchCoach('on')}>
            {t('coach.accept')}
          </Button>
          <IconButton
            size="small"
            icon={X}
            label={t('coach.decline')}
            onClick={() => liveCoachStore.set('off')}
          />
        </>
      }
    >
      {t('coach.offer')}
    </Notice>
  );
}

export function CoachButton(): ReactNode {
  const t = useText();
  const isOn = useStore(liveCoachStore) === 'on';
  return (
    <IconButton
      icon={GraduationCap}
      label={t('coach.name')}
      aria-pressed={isOn}
      onClick={() => switchCoach(isOn ? 'off' : 'on')}
    />
  );
}
