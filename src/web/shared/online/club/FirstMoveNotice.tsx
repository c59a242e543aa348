import type { ReactNode } from 'react';
import { bothHaveMoved, type GameRecord, seatOfSide, turnOf } from '../../../../protocol/record.ts';
import { deadlineOf } from '../../../../protocol/rights.ts';
import type { Side } from '../../../../rules/piece.ts';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { useText } from './texts/en.ts';
import { useTimeLeft } from './use-time-left.ts';

interface FirstMoveProps {
  readonly record: GameRecord;
  readonly side: Side | undefined;
}

function Countdown({
  record,
  side,
  until,
}: FirstMoveProps & { readonly until: number }): ReactNode {
  const t = useText();
  const time = useTimeLeft(until);
  const isOwn = turnOf(record) === side;
  const name = record.names[seatOfSide(record, turnOf(record))];
  return (
    <Notice tone={isOwn ? 'warning' : 'info'}>
      {t(isOwn ? 'firstMove.own' : 'firstMove.other', { name })} <span aria-live="off">{time}</span>
    </Notice>
  );
}

/** The clocks stand until both have moved, so nothing else shows that a no-show loses. */
export function FirstMoveNotice(props: FirstMoveProps): ReactNode {
  const { record } = props;
  const until = deadlineOf(record);
  const applies = record.challenge.tournament?.firstMoveMs !== undefined && !bothHaveMoved(record);
  return applies && until !== undefined && <Countdown {...props} until={until} />;
}
