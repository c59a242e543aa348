import type { ReactNode } from 'react';
import { standingsOf } from '../../../protocol/club/standings.ts';
import { isRoundInPlay, type Tournament } from '../../../protocol/club/tournament.ts';
import { useTimeLeft } from '../../shared/online/club/use-time-left.ts';
import { useText } from './texts/en.ts';

function Countdown({
  until,
  round,
}: {
  readonly until: number;
  readonly round: number;
}): ReactNode {
  const t = useText();
  const time = useTimeLeft(until);
  return <span role="timer">{t('progress.next', { round, time })}</span>;
}

/** One sentence on what the tournament is doing or waiting for. */
export function Progress({ tournament }: { readonly tournament: Tournament }): ReactNode {
  const t = useText();
  const { status, rounds, entrants, nextRoundAt, held } = tournament;
  if (status === 'open') return t('progress.open');
  if (status === 'finished') {
    if (rounds.length === 0) return t('progress.calledOff');
    const winners = standingsOf(tournament).filter(({ rank }) => rank === 1);
    const names = winners.map(({ entrant }) => entrants[entrant].name).join(', ');
    return t('progress.won', { names, count: winners.length });
  }
  if (isRoundInPlay(tournament)) {
    const count = rounds[rounds.length - 1].pairings.filter(({ score }) => !score).length;
    return t('progress.playing', { count });
  }
  if (nextRoundAt !== undefined) return <Countdown until={nextRoundAt} round={rounds.length + 1} />;
  if (tournament.pairableRounds === rounds.length) return t('progress.noPairing');
  return t(held ? 'progress.held' : 'progress.tooFew');
}
