import { type ReactNode, useState } from 'react';
import { type StorageProblem, useStorageProblems } from '../../kit/storage/problems.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { ExportButton } from './ExportButton.tsx';
import { useText } from './texts/en.ts';

/** One notice for each kind of trouble with the browser's storage. */
export function StorageNotices({ onUpdate }: { readonly onUpdate: () => void }): ReactNode {
  const t = useText();
  const [dismissed, setDismissed] = useState<readonly StorageProblem[]>([]);
  const problems = new Set(Object.values(useStorageProblems()));
  return [...problems]
    .filter((problem) => !dismissed.includes(problem))
    .map((problem) => (
      <Notice
        key={problem}
        tone="danger"
        onClose={() => setDismissed([...dismissed, problem])}
        actions={
          <>
            {problem === 'newer' && (
              <Button size="small" onClick={onUpdate}>
                {t('update')}
              </Button>
            )}
            {problem !== 'silent' && <ExportButton size="small" />}
          </>
        }
      >
        {t(`problem.${problem}`)}
      </Notice>
    ));
}
