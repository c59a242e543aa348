import { BadgeCheck, SendHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ChatLine } from '../../../../protocol/club/messages.ts';
import { CLUB_TERMS } from '../../../../protocol/club/terms.ts';
import { cleanName } from '../../../../protocol/terms.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { PlainForm, TextField } from '../../../kit/ui/fields.tsx';
import { Card } from '../../../kit/ui/Page.tsx';
import club from '../club/club.module.css';
import { useTopic } from '../club/hooks.ts';
import { reportFailure } from '../describe.ts';
import { sharedLink } from '../link/shared-link.ts';
import { ReportButton } from '../moderation/ReportButton.tsx';
import online from '../online.module.css';
import styles from './Chat.module.css';
import { useText } from './texts/en.ts';
import { useNews } from './use-news.ts';

function mute(line: string, on: boolean): void {
  sharedLink().ask({ type: 'mute', line, on }).catch(reportFailure);
}

function Line({ line, missed }: { readonly line: ChatLine; readonly missed: boolean }): ReactNode {
  const t = useText();
  const { id, name, account, organiser, own, text } = line;
  return (
    <div className={styles.line} data-own={own}>
      <p>
        {missed && <span className={club.mark}>{t('new')}</span>}
        {organiser && <span className={club.mark}>{t('organiser')}</span>}
        <bdi className={styles.author}>{name}</bdi>
        {account && <BadgeCheck role="img" aria-label={t('account')} size={14} />} <bdi>{text}</bdi>
      </p>
      {!own && (
        <ReportButton
          about={{ kind: 'line', id }}
          who={{ name: name || t('organiser'), account }}
          quote={text}
          size="small"
          onMute={() => mute(id, true)}
        />
      )}
    </div>
  );
}

function Composer({ room }: { readonly room: string }): ReactNode {
  const t = useText();
  const [draft, setDraft] = useState('');
  const say = (): void => {
    if (cleanName(draft) === '') return;
    setDraft('');
    sharedLink()
      .ask({ type: 'say', room, text: draft })
      .catch((error) => {
        setDraft((typedSince) => typedSince || draft);
        reportFailure(error);
      });
  };
  return (
    <PlainForm className={online.fieldWithButton} onSubmit={say}>
      <TextField
        label={t('message')}
        hideLabel
        placeholder={t('message')}
        value={draft}
        onChange={setDraft}
        maxLength={CLUB_TERMS.chatLength}
        autoComplete="off"
        enterKeyHint="send"
      />
      <Button type="submit" kind="secondary" icon={SendHorizontal} label={t('send')} />
    </PlainForm>
  );
}

interface ChatProps {
  /** `game/ID` or `tournament/ID`. */
  readonly room: string;
  /** Beside a board it takes little room, and shows a new line as a toast if it is out of sight. */
  readonly besideBoard?: boolean;
}

export function Chat({ room, besideBoard }: ChatProps): ReactNode {
  const t = useText();
  const { data } = useTopic(`chat/${room}`);
  const { log, missed } = useNews(data?.lines, besideBoard);
  if (!data) return null;
  return (
    <Card
      title={besideBoard ? undefined : t('title')}
      aria-label={t('title')}
      data-news={data.lines.some(({ unread }) => unread)}
      className={besideBoard ? styles.compact : undefined}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={log} role="log" aria-label={t('title')} tabIndex={0} className={styles.log}>
        {data.lines.map((line) => (
          <Line key={line.id} line={line} missed={missed.includes(line.id)} />
        ))}
      </div>
      {data.muted.map(({ line, name }) => (
        <Button key={line} kind="quiet" size="small" onClick={() => mute(line, false)}>
          {t('unmute', { name: name || t('organiser') })}
        </Button>
      ))}
      {data.silenced ? <p className="muted">{t('silenced')}</p> : <Composer room={room} />}
    </Card>
  );
}
