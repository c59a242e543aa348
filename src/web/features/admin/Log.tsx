import { type ReactNode, useState } from 'react';
import type { ClubSettings, LogEntry } from '../../../protocol/club/moderation.ts';
import { CLUB_TERMS } from '../../../protocol/club/terms.ts';
import { formatDateAndTime } from '../../kit/i18n/dates.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { List, ListItem } from '../../kit/ui/List.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Pending } from '../../shared/online/club/parts.tsx';
import { text, useText } from './texts/en.ts';

function describe({ act, name, detail }: LogEntry): string {
  const settings = (): string[] =>
    detail.split(',').map((each) => text(`settings.${each as keyof ClubSettings}`));
  return text(`log.act.${act}`, {
    name: name || text('guest'),
    detail: act === 'settings' ? settings().join(', ') : detail,
  });
}

export function Log(): ReactNode {
  const t = useText();
  const [earlier, setEarlier] = useState<readonly LogEntry[]>([]);
  const page = useResource('GET admin/log', { before: earlier.at(-1)?.number });
  const entries = [...earlier, ...(page.data ?? [])];
  return (
    <Card>
      <List>
        {entries.map((entry) => (
          <ListItem
            key={entry.number}
            title={describe(entry)}
            notes={[entry.admin ?? t('log.host'), formatDateAndTime(entry.date)]}
          />
        ))}
      </List>
      <Pending {...page} />
      {page.data?.length === CLUB_TERMS.adminPage && (
        <Button onClick={() => setEarlier(entries)}>{t('log.more')}</Button>
      )}
    </Card>
  );
}
