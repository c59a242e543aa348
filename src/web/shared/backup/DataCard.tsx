import { Upload } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import {
  checkPersistence,
  requestPersistence,
  useIsPersistent,
} from '../../kit/storage/persistence-store.ts';
import { useStorageProblems } from '../../kit/storage/problems.ts';
import { discardDamagedData, hasDamagedData } from '../../kit/storage/recovery.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ConfirmButton } from '../../kit/ui/Dialog.tsx';
import { FileChooser } from '../../kit/ui/FileChooser.tsx';
import { ErrorNotice, Notice } from '../../kit/ui/feedback.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { importBackup } from './backup.ts';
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
  const [refusal, setRefusal] = useState<unknown>();
  // Discarding ends a problem, and the notice must go with it.
  useStorageProblems();

  const importFrom = async ([file]: File[]): Promise<void> => {
    setRefusal(undefined);
    try {
      await importBackup(file);
      toast(t('imported'));
    } catch (error) {
      setRefusal(error);
    }
  };

  return (
    <Card title={t('title')}>
      <p className="muted">{t('about')}</p>
      <Row>
        <ExportButton />
        <FileChooser icon={Upload} onFiles={importFrom}>
          {t('import')}
        </FileChooser>
      </Row>
      <ErrorNotice error={refusal} />
      <Persistence />
      {hasDamagedData() && (
        <Notice
          tone="warning"
          actions={
            <ConfirmButton size="small" text={t('discard')} onConfirm={discardDamagedData}>
              {t('discardWarning')}
            </ConfirmButton>
          }
        >
          {t('damagedKept')}
        </Notice>
      )}
    </Card>
  );
}
