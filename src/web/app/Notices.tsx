import { type ReactNode, useState } from 'react';
import { StorageNotices } from '../storage/StorageNotices.tsx';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/feedback.tsx';
import styles from './App.module.css';
import { reloadApp, useOffline } from './offline.ts';
import { useText } from './texts.ts';

/** What concerns the whole app, above every screen. */
export function Notices(): ReactNode {
  const t = useText();
  const { updateReady } = useOffline();
  const [postponed, setPostponed] = useState(false);
  return (
    <div className={styles.notices}>
      <StorageNotices onUpdate={reloadApp} />
      {updateReady && !postponed && (
        <Notice
          actions={
            <>
              <Button size="small" kind="primary" onClick={reloadApp}>
                {t('reload')}
              </Button>
              <Button size="small" onClick={() => setPostponed(true)}>
                {t('later')}
              </Button>
            </>
          }
        >
          {t('update')}
        </Notice>
      )}
    </div>
  );
}
