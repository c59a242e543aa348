import type { ReactNode } from 'react';
import type { Seat } from '../../../../protocol/events.ts';
import type { GameRecord } from '../../../../protocol/record.ts';
import { ReportButton } from './ReportButton.tsx';

interface GameReportProps {
  readonly id: string;
  readonly record: GameRecord;
  readonly seat: Seat | undefined;
}

/** For a player it is about the opponent, and on a challenge about its maker. */
export function GameReport({
  id,
  record: { names, badges, status },
  seat,
}: GameReportProps): ReactNode {
  const isChallenge = names.joiner === undefined;
  if (isChallenge && (seat === 'creator' || status === 'over')) return null;
  const other = seat === 'creator' ? 'joiner' : 'creator';
  const who = { name: names[other] ?? '', account: badges?.[other]?.account ?? false };
  return (
    <ReportButton
      about={{ kind: 'game', id }}
      who={seat || isChallenge ? who : undefined}
      isChallenge={isChallenge}
    />
  );
}
