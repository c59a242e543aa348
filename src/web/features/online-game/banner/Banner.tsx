import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useRoute } from '../../../kit/navigation/router.ts';
import { playSound } from '../../../kit/sound/sound.ts';
import { LinkButton } from '../../../kit/ui/Button.tsx';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { toast } from '../../../kit/ui/toast.tsx';
import { type Call, callsOf, isOnTheClock } from '../../../shared/online/calls.ts';
import {
  followOwnGames,
  livelyGames,
  opponentOf,
  useOwnGames,
} from '../../../shared/online/own-games.ts';
import { useSession } from '../../../shared/online/session.ts';
import { clearNotifications, keepSubscribed } from '../../../shared/online/slow/push.ts';
import { premoveStore } from '../premove-store.ts';
import { text, useText } from '../texts/en.ts';
import { useTournamentCall } from './use-tournament-call.ts';

const keyOf = ({ game, reason }: Call): string => `${game.id} ${game.seq} ${reason}`;

function wordsOf({ game, reason }: Call): string {
  const isOffer = reason === 'draw' || reason === 'takeback' || reason === 'rematch';
  return text(isOffer ? `offer.received.${reason}` : `call.${reason}`, { name: opponentOf(game) });
}

/** Sounds when a call comes up, but not when the player has merely left its game. */
function useRing(calls: readonly Call[], elsewhere: readonly Call[]): void {
  const known = useRef<string[]>([]);
  useEffect(() => {
    const news = elsewhere.find(
      (call) =>
        call.reason !== 'playing' &&
        livelyGames.has(call.game.id) &&
        !known.current.includes(keyOf(call)),
    );
    known.current = calls.map(keyOf);
    if (!news) return;
    playSound('notify');
    if (news.game.timing.kind !== 'clock') toast(wordsOf(news));
  });
}

/** The next person at this browser is not to see whom the account played, or what it meant to. */
function tidyOnSignOut(): () => void {
  return useSession.subscribe((session) => {
    if (session) return;
    premoveStore.set({});
    void clearNotifications();
  });
}

/** On every other screen, leads back to a game on a clock. Slow games only count in the navigation. */
export default function Banner(): ReactNode {
  const t = useText();
  const { path } = useRoute();
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  useEffect(followOwnGames, []);
  useEffect(keepSubscribed, []);
  useEffect(tidyOnSignOut, []);
  const games = Object.values(useOwnGames());
  useTournamentCall(games, path);
  const calls = callsOf(games, livelyGames);
  const elsewhere = calls.filter(({ game }) => path !== `/online/${game.id}`);
  useRing(calls, elsewhere);
  const call = elsewhere.find(
    (each) => each.game.timing.kind === 'clock' && !dismissed.includes(keyOf(each)),
  );
  if (!call) return null;

  const { game, reason } = call;
  const actions = (
    <LinkButton size="small" kind="primary" to={`/online/${game.id}`}>
      {t('call.go')}
    </LinkButton>
  );
  return (
    <div data-pinned={isOnTheClock(game)}>
      <Notice
        tone={reason === 'clockRuns' ? 'warning' : 'info'}
        actions={actions}
        onClose={isOnTheClock(game) ? undefined : () => setDismissed([...dismissed, keyOf(call)])}
      >
        {wordsOf(call)}
      </Notice>
    </div>
  );
}
