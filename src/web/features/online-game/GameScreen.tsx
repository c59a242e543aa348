import { SearchX } from 'lucide-react';
import { lazy, type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { OnlineGame, OnlineGameState } from '../../../client/online-game.ts';
import type { GameEvent } from '../../../protocol/events.ts';
import { sideOfSeat } from '../../../protocol/record.ts';
import { withTexts } from '../../kit/i18n/language.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { playSound } from '../../kit/sound/sound.ts';
import { announce } from '../../kit/ui/announce.tsx';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { EmptyState, Spinner } from '../../kit/ui/feedback.tsx';
import { Page } from '../../kit/ui/Page.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { LinkNotice, NeedsServer } from '../../shared/online/link/LinkNotice.tsx';
import { sharedLink, useLink } from '../../shared/online/link/shared-link.ts';
import { clearNotifications } from '../../shared/online/slow/push.ts';
import { text as onlineText, useText as useOnlineText } from '../../shared/online/texts/en.ts';
import { GameView } from './GameView.tsx';
import { text, useText } from './texts/en.ts';

/** What a player should notice even while looking at the board. */
function react(event: GameEvent, { record, seat }: OnlineGameState): void {
  const side = record && seat && sideOfSeat(record, seat);
  if (!side) return;
  if (event.type === 'joined') {
    playSound('notify');
    announce(onlineText(`youGet.${side}`));
  }
  if (event.type === 'offered' && event.side !== side) playSound('notify');
  if (event.type === 'declined' && event.side !== side) toast(text(`offer.gone.${event.offer}`));
  if (event.type === 'took-back') toast(text('move.tookBack'));
  if (event.type === 'rematched') navigate(`/online/${event.gameId}`);
}

const PlanningBoard = lazy(() => withTexts(import('./planning/PlanningBoard.tsx')));

/** A game in a hidden tab is notified of, and one in sight needs its notification no longer. */
function followSight(online: OnlineGame): () => void {
  const report = (): void => {
    online.setBackground(document.hidden);
    if (!document.hidden) void clearNotifications(online.id);
  };
  report();
  document.addEventListener('visibilitychange', report);
  return () => document.removeEventListener('visibilitychange', report);
}

function OneGame({ id, plans }: { readonly id: string; readonly plans: boolean }): ReactNode {
  const t = useText();
  const shared = useOnlineText();
  const { status } = useLink();
  const [online] = useState(() => sharedLink().game(id));
  useEffect(() => online.open(react), [online]);
  useEffect(() => followSight(online), [online]);
  const { record, ...state } = useStore(online.state);
  const { seat } = state;
  const side = record && seat && sideOfSeat(record, seat);

  if (status === 'no-server') return <NeedsServer />;
  if (plans && side && record.challenge.timing.kind !== 'clock')
    return <PlanningBoard id={id} record={record} seat={seat} side={side} />;
  if (record && !state.missing) return <GameView online={online} record={record} {...state} />;
  return (
    <Page title={shared('title')} narrow>
      <LinkNotice />
      {state.missing ? (
        <EmptyState icon={SearchX} title={shared('refusal.no-such-game')}>
          <LinkButton to="/online" kind="primary">
            {t('game.toLobby')}
          </LinkButton>
        </EmptyState>
      ) : (
        status !== 'outdated' && <Spinner />
      )}
    </Page>
  );
}

export default function GameScreen({ params, query }: ScreenProps): ReactNode {
  return <OneGame key={params.id} id={params.id} plans={query === 'plan'} />;
}
