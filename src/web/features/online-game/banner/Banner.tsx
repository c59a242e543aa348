import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useCommonText } from '../../../kit/i18n/texts/en.ts';
import { useRoute } from '../../../kit/navigation/router.ts';
import { playSound } from '../../../kit/sound/sound.ts';
import { IconButton, LinkButton } from '../../../kit/ui/Button.tsx';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { type Call, callsOf, isOnTheClock } from '../../../shared/online/calls.ts';
import {
  followOwnGames,
  livelyGames,
  opponentOf,
  useOwnGames,
} from '../../../shared/online/own-games.ts';
import { useText } from '../texts/en.ts';
import { useTournamentCall } from './use-tournament-call.ts';

const keyOf = ({ game, reason }: Call): string => `${game.id} ${game.seq} ${reason}`;

/** Sounds when a call comes up, but not when the player has merely left its game. */
function useRing(calls: readonly Call[], shown: Call | undefined): void {
  const known = useRef<string[]>([]);
  useEffect(() => {
    const isNews = shown && livelyGames.has(shown.game.id) && !known.current.includes(keyOf(shown));
    if (isNews && shown.reason !== 'playing') playSound('notify');
    known.current = calls.map(keyOf);
  });
}

/** On every other screen, leads back to the game that most needs its player. */
export default function Banner(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { path } = useRoute();
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  useEffect(followOwnGames, []);
  const games = Object.values(useOwnGames());
  useTournamentCall(games, path);
  const calls = callsOf(games, livelyGames);
  const call = calls.find(
    (each) => path !== `/online/${each.game.id}` && !dismissed.includes(keyOf(each)),
  );
  useRing(calls, call);
  if (!call) return null;

  const { game, reason } = call;
  const actions = (
    <>
      <LinkButton size="small" kind="primary" to={`/online/${game.id}`}>
        {t('call.go')}
      </LinkButton>
      {!isOnTheClock(game) && (
        <IconButton
          icon={X}
          label={common('close')}
          onClick={() => setDismissed([...dismissed, keyOf(call)])}
        />
      )}
    </>
  );
  const name = opponentOf(game);
  const isOffer = reason === 'draw' || reason === 'takeback' || reason === 'rematch';
  return (
    <div data-pinned={isOnTheClock(game)}>
      <Notice tone={reason === 'clockRuns' ? 'warning' : 'info'} actions={actions}>
        {t(isOffer ? `offer.received.${reason}` : `call.${reason}`, { name })}
      </Notice>
    </div>
  );
}
