import { type ReactNode, Suspense, useState } from 'react';
import { reloadApp, useOffline } from '../kit/offline/offline.ts';
import { Button } from '../kit/ui/Button.tsx';
import { Notice } from '../kit/ui/feedback.tsx';
import { StorageNotices } from '../shared/backup/StorageNotices.tsx';
import styles from './App.module.css';
import { GameBanner, MovedNotice } from './online.ts';
import { useText } from './texts/en.ts';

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
      <Suspense>
        <MovedNotice />
      </Suspense>
      <Suspense>
        <GameBanner />
      </Suspense>
    </div>
  );
}
