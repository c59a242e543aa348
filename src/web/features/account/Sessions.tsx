import type { ReactNode } from 'react';
import { formatDate } from '../../kit/i18n/dates.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { List, ListItem } from '../../kit/ui/List.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Pending } from '../../shared/online/club/parts.tsx';
import { reportFailure } from '../../shared/online/describe.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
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
      <List aria-label={t('sessions.title')}>
        {sessions.map(({ id, bot, device, date, current }) => (
          <ListItem
            key={id}
            title={bot ? t('token.title') : device || t('sessions.unknown')}
            notes={[t('sessions.since', { date: formatDate(date) })]}
            tag={current && t('sessions.current')}
          >
            {!current && (
              <Button size="small" onClick={() => end(id)}>
                {t('sessions.end')}
              </Button>
            )}
          </ListItem>
        ))}
      </List>
      <Row fill>
        <SignOut />
        {sessions.length > 1 && (
          <Button onClick={() => end('others')}>{t('sessions.endOthers')}</Button>
        )}
      </Row>
    </Card>
  );
}
