import type { ReactNode } from 'react';
import { formatDate } from '../../kit/i18n/dates.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Pending } from '../../shared/online/club/parts.tsx';
import { reportFailure } from '../../shared/online/describe.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import styles from '../../shared/online/lists.module.css';
import { SignOut } from './SignOut.tsx';
import { useText } from './texts/en.ts';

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
        <SignOut />
        {sessions.length > 1 && (
          <Button onClick={() => end('others')}>{t('sessions.endOthers')}</Button>
        )}
      </Row>
    </Card>
  );
}
