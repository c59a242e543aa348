import { Ban, ShieldAlert, Trash2, UserCog, VolumeX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Encounter, Person } from '../../../../protocol/club/moderation.ts';
import { CLUB_TERMS } from '../../../../protocol/club/terms.ts';
import { Button, LinkButton } from '../../../kit/ui/Button.tsx';
import { Dialog, Opener } from '../../../kit/ui/Dialog.tsx';
import { TextArea } from '../../../kit/ui/fields.tsx';
import { Row } from '../../../kit/ui/Page.tsx';
import { toast } from '../../../kit/ui/toast.tsx';
import club from '../club/club.module.css';
import { useAttempt } from '../club/hooks.ts';
import { Failure, Form } from '../club/parts.tsx';
import { sharedLink, useLink } from '../link/shared-link.ts';
import { useText } from './texts/en.ts';

interface ReportButtonProps {
  readonly about: Encounter;
  /** Whoever was met there. A spectator has met nobody. */
  readonly who?: Person;
  readonly quote?: string;
  /** An admin can remove it. */
  readonly isChallenge?: boolean;
  readonly size?: 'small';
  readonly onMute?: () => void;
}

/** What somebody wrote, if anything. */
export function Quote({ text }: { readonly text: string | undefined }): ReactNode {
  return (
    text && (
      <p className={club.prose}>
        <q>
          <bdi>{text}</bdi>
        </q>
      </p>
    )
  );
}

function Choices({
  about,
  who,
  quote,
  isChallenge,
  onMute,
  onDone,
}: ReportButtonProps & { readonly onDone: () => void }): ReactNode {
  const t = useText();
  const { admin } = useLink();
  const { busy, error, run } = useAttempt();
  const [reason, setReason] = useState('');
  const link = sharedLink();
  const done = (message: string): void => {
    onDone();
    toast(message);
  };
  const block = async (): Promise<void> => {
    await link.call('POST blocks', about);
    done(t('blocked', { name: who?.name ?? '' }));
  };
  const remove = async (): Promise<void> => {
    await link.call(isChallenge ? 'DELETE admin/challenges/:id' : 'DELETE admin/lines/:id', about);
    done(t('removed'));
  };
  const report = async (): Promise<void> => {
    await link.call('POST reports', { ...about, reason });
    done(t('reported'));
  };
  return (
    <>
      <Quote text={quote} />
      {who && (
        <>
          <Row fill>
            {onMute && (
              <Button icon={VolumeX} onClick={onMute}>
                {t('mute')}
              </Button>
            )}
            <Button icon={Ban} disabled={busy} onClick={() => run(block)}>
              {t('block')}
            </Button>
          </Row>
          <p className="muted">{t(onMute ? 'muteHelp' : 'blockHelp')}</p>
        </>
      )}
      {admin && who && (
        <Row fill>
          {(isChallenge || about.kind === 'line') && (
            <Button icon={Trash2} disabled={busy} onClick={() => run(remove)}>
              {t(isChallenge ? 'removeChallenge' : 'removeLine')}
            </Button>
          )}
          {who.account && (
            <LinkButton icon={UserCog} to={managePath(who.name)}>
              {t('manage')}
            </LinkButton>
          )}
        </Row>
      )}
      <Failure error={error} />
      <Form label={t('send')} onSubmit={report}>
        <TextArea
          label={t('reason')}
          hint={t('reasonHint')}
          rows={3}
          maxLength={CLUB_TERMS.reasonLength}
          value={reason}
          onChange={setReason}
        />
      </Form>
    </>
  );
}

export function managePath(name: string): string {
  return `/online/admin?${new URLSearchParams({ tab: 'accounts', name })}`;
}

/** All that can be done about a name, a chat line or a game. */
export function ReportButton(props: ReportButtonProps): ReactNode {
  const t = useText();
  const title = props.who ? t('title', { name: props.who.name }) : t('titleOfGame');
  const choose = (close: () => void): ReactNode => (
    <Dialog onClose={close} title={title}>
      <Choices {...props} onDone={close} />
    </Dialog>
  );
  return <Opener icon={ShieldAlert} size={props.size} label={title} opens={choose} />;
}
