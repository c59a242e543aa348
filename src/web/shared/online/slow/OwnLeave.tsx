import { type ReactNode, useState } from 'react';
import { LEAVE_DAYS_A_YEAR } from '../../../../protocol/club/leave.ts';
import { formatDateAndTime } from '../../../kit/i18n/dates.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Select } from '../../../kit/ui/fields.tsx';
import { useAttempt, useResource } from '../club/hooks.ts';
import { Failure, Pending } from '../club/parts.tsx';
import { sharedLink, useLink } from '../link/shared-link.ts';
import { useText } from './texts/en.ts';

const USUAL_DAYS = 7;

/** Takes leave, or ends it. For someone who is signed in. */
export function OwnLeave(): ReactNode {
  const t = useText();
  const { timeOffset } = useLink();
  const leave = useResource('GET account/leave');
  const { busy, error, run } = useAttempt();
  const [wanted, setWanted] = useState(USUAL_DAYS);
  if (!leave.data) return <Pending {...leave} />;
  const { current, daysLeft } = leave.data;
  const days = Math.min(wanted, daysLeft);
  const begin = (): void =>
    run(() => sharedLink().call('POST account/leave', { days }).then(leave.reload));
  const end = (): void => run(() => sharedLink().call('DELETE account/leave').then(leave.reload));

  if (current)
    return (
      <>
        <Button disabled={busy} onClick={end}>
          {t('leave.end')}
        </Button>
        <p role="status">
          {t('leave.own', { date: formatDateAndTime(current.until + timeOffset) })}
        </p>
        <Failure error={error} />
      </>
    );
  if (daysLeft === 0)
    return <p className="muted">{t('leave.usedUp', { most: LEAVE_DAYS_A_YEAR })}</p>;
  const options = Array.from({ length: daysLeft }, (_, index) => ({
    value: index + 1,
    label: t('leave.days', { count: index + 1 }),
  }));
  return (
    <>
      <Select
        label={t('leave.length')}
        hint={t('leave.left', { count: daysLeft })}
        value={days}
        options={options}
        onChange={setWanted}
      />
      <Button disabled={busy} onClick={begin}>
        {t('leave.begin')}
      </Button>
      <Failure error={error} />
    </>
  );
}
