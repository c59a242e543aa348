import type { ReactNode } from 'react';
import { seatOfSide } from '../../../protocol/record.ts';
import { StorageWarning } from '../../shared/backup/StorageWarning.tsx';
import { OtherDeviceButton } from '../../shared/online/devices.tsx';
import { useText } from '../../shared/online/texts/en.ts';
import type { Table } from './table.ts';

/** A guest's seat hangs on a secret in this browser, which Safari may erase between two slow moves. */
export function KeyWarning({ record, side }: Table): ReactNode {
  const t = useText();
  const isSlow = record.status === 'playing' && record.challenge.timing.kind !== 'clock';
  if (!isSlow || !side || record.badges?.[seatOfSide(record, side)]?.account) return null;
  return (
    <StorageWarning
      topic="online"
      action={<OtherDeviceButton size="small" label={t('device.link')} />}
    >
      {t('device.mayBeErased')}
    </StorageWarning>
  );
}
