import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { type StorageProblem, useStorageProblems } from '../../kit/storage/problems.ts';
import { Button, IconButton } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { ExportButton } from './ExportButton.tsx';
import { useText } from './texts/en.ts';

/** One notice for each kind of trouble with the browser's storage. */
export function StorageNotices({ onUpdate }: { readonly onUpdate: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const [dismissed, setDismissed] = useState<readonly StorageProblem[]>([]);
  const problems = new Set(Object.values(useStorageProblems()));
  return [...problems]
    .filter((problem) => !dismissed.includes(problem))
    .map((problem) => (
      <Notice
        key={problem}
        tone="danger"
        actions={
          <>
            {problem === 'newer' && (
              <Button size="small" onClick={onUpdate}>
                {t('update')}
              </Button>
            )}
            {problem !== 'silent' && <ExportButton size="small" />}
            <IconButton
              size="small"
              icon={X}
              label={common('close')}
              onClick={() => setDismissed([...dismissed, problem])}
            />
          </>
        }
      >
        {t(`problem.${problem}`)}
      </Notice>
    ));
}
