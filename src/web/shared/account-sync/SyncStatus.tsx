import type { ReactNode } from 'react';
import { SYNC_TERMS } from '../../../protocol/club/sync.ts';
import { Notice } from '../../kit/ui/feedback.tsx';
import { useSync } from './account-sync.ts';
import { useText } from './texts/en.ts';

const megabytes = (bytes: number): number => Math.ceil(bytes / 1e5) / 10;

export function SyncStatus(): ReactNode {
  const t = useText();
  const { status, usedBytes = 0 } = useSync();
  const tone = status === 'synced' ? 'success' : status === 'syncing' ? 'info' : 'warning';
  const { quotaBytes, itemBytes } = SYNC_TERMS;
  return (
    <Notice tone={tone}>
      {t(status, {
        used: megabytes(usedBytes),
        quota: megabytes(quotaBytes),
        item: megabytes(itemBytes),
      })}
    </Notice>
  );
}
