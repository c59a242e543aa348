import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { formatDate } from '../../kit/i18n/dates.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ConfirmDialog } from '../../kit/ui/Dialog.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Pending } from '../../shared/online/club/parts.tsx';
import { reportFailure } from '../../shared/online/describe.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import styles from '../../shared/online/lists.module.css';
import { followOwnGames, useOwnGames } from '../../shared/online/own-games.ts';
import { setSession } from '../../shared/online/session.ts';
import { useText } from './texts/en.ts';

/** Signing out works with no network too: a shared computer must not stay signed in. */
function signOut(): void {
  sharedLink()
    .call('DELETE sessions/:which', { which: 'current' })
    .catch(() => {});
  setSession(undefined);
}

function SignOutButton(): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);
  useEffect(followOwnGames, []);
  const count = Object.values(useOwnGames()).filter(({ status }) => status === 'playing').length;
  return (
    <>
      <Button icon={LogOut} onClick={count > 0 ? () => setAsking(true) : signOut}>
        {t('sessions.signOut')}
      </Button>
      <ConfirmDialog
        open={asking}
        danger
        title={t('sessions.question')}
        confirmLabel={t('sessions.signOut')}
        onClose={() => setAsking(false)}
        onConfirm={signOut}
      >
        <p>{t('sessions.playing', { count })}</p>
      </ConfirmDialog>
    </>
  );
}

export function Sessions(): ReactNode {
  const t = useText();
  const account = useResource('GET account');
  const sessions = account.data?.sessions ?? [];
  const end = (which: string): void =>
    void sharedLink().call('DELETE sessions/:which', { which }).then(account.reload, reportFailure);
  return (
    <Card title={t('sessions.title')}>
      <Pending {...account} />
      <ul className={styles.list} aria-label={t('sessions.title')}>
        {sessions.map(({ id, bot, device, date, current }) => (
          <li key={id} className={styles.row}>
            <span className={styles.about}>
              <strong>{bot ? t('token.title') : device || t('sessions.unknown')}</strong>
              <span>{t('sessions.since', { date: formatDate(date) })}</span>
            </span>
            {current ? (
              <span className={styles.tag}>{t('sessions.current')}</span>
            ) : (
              <Button size="small" onClick={() => end(id)}>
                {t('sessions.end')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Row fill>
        <SignOutButton />
        {sessions.length > 1 && (
          <Button onClick={() => end('others')}>{t('sessions.endOthers')}</Button>
        )}
      </Row>
    </Card>
  );
}
