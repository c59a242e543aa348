import { type ReactNode, useState } from 'react';
import type { ClubSettings, LogEntry } from '../../../protocol/club/moderation.ts';
import { CLUB_TERMS } from '../../../protocol/club/terms.ts';
import { formatDateAndTime } from '../../kit/i18n/dates.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import club from '../../shared/online/club/club.module.css';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Pending } from '../../shared/online/club/parts.tsx';
import lists from '../../shared/online/lists.module.css';
import { useText } from './texts/en.ts';

function Entry({
  entry: { act, admin, name, detail, date },
}: {
  readonly entry: LogEntry;
}): ReactNode {
  const t = useText();
  const settings = (): string =>
    detail
      .split(',')
      .map((each) => t(`settings.${each as keyof ClubSettings}`))
      .join(', ');
  return (
    <li className={lists.row}>
      <span className={lists.about}>
        <b className={club.prose}>
          {t(`log.act.${act}`, {
            name: name || t('guest'),
            detail: act === 'settings' ? settings() : detail,
          })}
        </b>
        <span>
          {admin ?? t('log.host')} · {formatDateAndTime(date)}
        </span>
      </span>
    </li>
  );
}

export function Log(): ReactNode {
  const t = useText();
  const [earlier, setEarlier] = useState<readonly LogEntry[]>([]);
  const page = useResource('GET admin/log', { before: earlier.at(-1)?.number });
  const entries = [...earlier, ...(page.data ?? [])];
  return (
    <Card>
      <ul className={lists.list}>
        {entries.map((entry) => (
          <Entry key={entry.number} entry={entry} />
        ))}
      </ul>
      <Pending {...page} />
      {page.data?.length === CLUB_TERMS.adminPage && (
        <Button onClick={() => setEarlier(entries)}>{t('log.more')}</Button>
      )}
    </Card>
  );
}
