import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import {
  persistenceStore,
  protectStorage,
  useIsPersistent,
} from '../../kit/storage/persistence-store.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { IconButton } from '../../kit/ui/Button.tsx';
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
  const common = useCommonText();
  const isPersistent = useIsPersistent();
  const { dismissed } = useStore(persistenceStore);
  useEffect(() => void protectStorage(), []);
  if (isPersistent !== false || dismissed.includes(topic)) return null;
  const dismiss = (): void =>
    persistenceStore.update((state) => ({ ...state, dismissed: [...state.dismissed, topic] }));
  return (
    <Notice
      tone="warning"
      actions={
        <>
          {action}
          <IconButton size="small" icon={X} label={common('close')} onClick={dismiss} />
        </>
      }
    >
      {children}
    </Notice>
  );
}
