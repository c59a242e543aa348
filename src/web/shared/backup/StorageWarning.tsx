import { type ReactNode, useEffect } from 'react';
import {
  persistenceStore,
  protectStorage,
  useIsPersistent,
} from '../../kit/storage/persistence-store.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { Notice } from '../../kit/ui/feedback.tsx';

interface StorageWarningProps {
  /** What is at stake. Once closed, the warning about it never comes again. */
  readonly topic: string;
  /** A button for the remedy. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** Asks the browser to keep the app's data, and warns if it will not promise to. */
export function StorageWarning({ topic, action, children }: StorageWarningProps): ReactNode {
  const isPersistent = useIsPersistent();
  const { dismissed } = useStore(persistenceStore);
  useEffect(() => void protectStorage(), []);
  if (isPersistent !== false || dismissed.includes(topic)) return null;
  const dismiss = (): void => persistenceStore.patch({ dismissed: [...dismissed, topic] });
  return (
    <Notice tone="warning" actions={action} onClose={dismiss}>
      {children}
    </Notice>
  );
}
