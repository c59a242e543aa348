import { Upload } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { describeError } from '../../kit/errors/describe-error.ts';
import {
  checkPersistence,
  requestPersistence,
  useIsPersistent,
} from '../../kit/storage/persistence-store.ts';
import { useStorageProblems } from '../../kit/storage/problems.ts';
import { discardDamagedData, hasDamagedData } from '../../kit/storage/recovery.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ConfirmDialog } from '../../kit/ui/Dialog.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { BackupError, importBackup } from './backup.ts';
import { ExportButton } from './ExportButton.tsx';
import { useText } from './texts/en.ts';

function Persistence(): ReactNode {
  const t = useText();
  const isPersistent = useIsPersistent();
  useEffect(() => void checkPersistence(), []);
  const ask = async (): Promise<void> => {
    await requestPersistence();
    if (!useIsPersistent.getState()) toast(t('persistence.refused'));
  };
  if (isPersistent === undefined) return null;
  if (isPersistent) return <Notice tone="success">{t('persistence.granted')}</Notice>;
  return (
    <Notice
      tone="warning"
      actions={
        <Button size="small" onClick={ask}>
          {t('persistence.ask')}
        </Button>
      }
    >
      {t('persistence.missing')}
    </Notice>
  );
}

export function DataCard(): ReactNode {
  const t = useText();
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  // Discarding ends a problem, and the notice must go with it.
  useStorageProblems();
  const [discarding, setDiscarding] = useState(false);

  const importFrom = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    setRefusal(undefined);
    try {
      await importBackup(file);
      toast(t('imported'));
    } catch (error) {
      setRefusal(error instanceof BackupError ? error.message : describeError(error));
    }
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  };

  return (
    <Card title={t('title')}>
      <p className="muted">{t('about')}</p>
      <Row>
        <ExportButton />
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          {t('import')}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".json"
          hidden
          onChange={({ target }) => importFrom(target)}
        />
      </Row>
      {refusal && <Notice tone="danger">{refusal}</Notice>}
      <Persistence />
      {hasDamagedData() && (
        <Notice
          tone="warning"
          actions={
            <Button size="small" onClick={() => setDiscarding(true)}>
              {t('discard')}
            </Button>
          }
        >
          {t('damagedKept')}
        </Notice>
      )}
      <ConfirmDialog
        open={discarding}
        onClose={() => setDiscarding(false)}
        title={t('discard')}
        confirmLabel={t('discard')}
        danger
        onConfirm={discardDamagedData}
      >
        <p>{t('discardWarning')}</p>
      </ConfirmDialog>
    </Card>
  );
}
