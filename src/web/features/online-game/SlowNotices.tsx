import { type ReactNode, useEffect, useRef } from 'react';
import type { Seat } from '../../../protocol/events.ts';
import type { OwnGame } from '../../../protocol/messages.ts';
import { sideOfSeat, turnOf } from '../../../protocol/record.ts';
import { formatDateAndTime } from '../../kit/i18n/dates.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { reportFailure } from '../../shared/online/describe.ts';
import { sharedLink, useLink } from '../../shared/online/link/shared-link.ts';
import { isOwnTurn, opponentOf, useOwnGames } from '../../shared/online/own-games.ts';
import { slowOptionsStore } from '../../shared/online/slow/options-store.ts';
import { useText as useSlowText } from '../../shared/online/slow/texts/en.ts';
import { leaveAt } from './leave.ts';
import { usePlan } from './planning/use-plan.ts';
import type { Table } from './table.ts';
import { text, useText } from './texts/en.ts';

/** Long enough to see one's move land, and for a conditional move to answer it. */
const NEXT_GAME_MS = 1200;

export function LeaveNotices({ record, side, leave }: Table): ReactNode {
  const t = useSlowText();
  const { timeOffset } = useLink();
  const end = (): void => void sharedLink().call('DELETE account/leave').catch(reportFailure);
  return (['creator', 'joiner'] as const).map((seat) => {
    const current = leaveAt(leave[seat], sharedLink().now());
    if (!current) return null;
    const isOwn = sideOfSeat(record, seat) === side;
    const date = formatDateAndTime(current.until + timeOffset);
    return (
      <Notice
        key={seat}
        actions={
          isOwn && (
            <Button size="small" onClick={end}>
              {t('leave.end')}
            </Button>
          )
        }
      >
        {t(isOwn ? 'leave.own' : 'leave.other', { name: record.names[seat], date })}
      </Notice>
    );
  });
}

export function PlanNotice({ id, record, seat }: Table & { readonly seat: Seat }): ReactNode {
  const t = useText();
  const count = usePlan(id, seat, record)?.length;
  if (!count) return null;
  const change = (
    <LinkButton size="small" to={`/online/${id}?plan`}>
      {t('slow.showPlan')}
    </LinkButton>
  );
  return <Notice actions={change}>{t('slow.planned', { count })}</Notice>;
}

function waitingBesides(gameId: string, games: readonly OwnGame[]): OwnGame[] {
  return games
    .filter((game) => game.id !== gameId && game.timing.kind === 'days' && isOwnTurn(game))
    .sort((a, b) => a.date - b.date);
}

/** Once the player has moved, leads on to the next game by days that waits for them. */
export function NextGame({ id, record, side }: Table): ReactNode {
  const t = useText();
  const waiting = waitingBesides(id, Object.values(useOwnGames()));
  const isDone = turnOf(record) !== side;
  const plies = record.moves.length;
  const before = useRef(plies);
  useEffect(() => {
    const hasJustMoved = isDone && plies === before.current + 1;
    before.current = plies;
    if (!hasJustMoved || !slowOptionsStore.get().goToNext) return;
    const timer = setTimeout(() => {
      const [next] = waitingBesides(id, Object.values(useOwnGames.getState()));
      if (!next) return;
      toast(text('slow.onward', { name: opponentOf(next) }));
      navigate(`/online/${next.id}`);
    }, NEXT_GAME_MS);
    return () => clearTimeout(timer);
  }, [id, isDone, plies]);

  if (!isDone || waiting.length === 0) return null;
  const next = (
    <LinkButton size="small" kind="primary" to={`/online/${waiting[0].id}`}>
      {t('slow.next')}
    </LinkButton>
  );
  return <Notice actions={next}>{t('slow.waiting', { count: waiting.length })}</Notice>;
}
