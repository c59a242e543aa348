import { type ReactNode, useState } from 'react';
import { CLUB_TERMS } from '../../../protocol/club/terms.ts';
import { formatDate } from '../../kit/i18n/dates.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Dialog } from '../../kit/ui/Dialog.tsx';
import { Select, TextField } from '../../kit/ui/fields.tsx';
import { List, ListItem } from '../../kit/ui/List.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Form } from '../../shared/online/club/parts.tsx';
import { useClub } from '../../shared/online/club/settings.tsx';
import { ShareLink } from '../../shared/online/link/ShareLink.tsx';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { ActButton } from '../../shared/online/moderation/ActButton.tsx';
import online from '../../shared/online/online.module.css';
import { useText } from './texts/en.ts';

const USES = [1, 10, 50, CLUB_TERMS.mostInvited];

export function Invitations(): ReactNode {
  const t = useText();
  const club = useClub();
  const { reload, data = [] } = useResource('GET admin/invitations');
  const [note, setNote] = useState('');
  const [uses, setUses] = useState(1);
  const [shown, setShown] = useState<string>();
  if (club?.signUp !== 'invitation') return null;
  const invite = async (): Promise<void> => {
    setShown((await sharedLink().call('POST admin/invitations', { note, uses })).code);
    setNote('');
    reload();
  };
  const end = (code: string): Promise<void> =>
    sharedLink().call('DELETE admin/invitations/:code', { code }).then(reload);
  return (
    <Card title={t('invitations.title')}>
      <Form label={t('invitations.create')} onSubmit={invite}>
        <div className={online.pair}>
          <TextField
            label={t('invitations.note')}
            maxLength={CLUB_TERMS.titleLength}
            value={note}
            onChange={setNote}
          />
          <Select
            label={t('invitations.uses')}
            value={uses}
            onChange={setUses}
            options={USES.map((count) => ({
              value: count,
              label: t('invitations.people', { count }),
            }))}
          />
        </div>
      </Form>
      <List>
        {data.map(({ code, note, uses: count, until }) => (
          <ListItem
            key={code}
            title={note || t('invitations.link')}
            notes={[t('invitations.left', { count, date: formatDate(until) })]}
          >
            <Button size="small" onClick={() => setShown(code)}>
              {t('invitations.show')}
            </Button>
            <ActButton
              size="small"
              text={t('invitations.end')}
              help={t('invitations.endHelp')}
              onAct={() => end(code)}
            />
          </ListItem>
        ))}
      </List>
      {shown && (
        <Dialog onClose={() => setShown(undefined)} title={t('invitations.link')}>
          <ShareLink label={t('invitations.send')} path={`/online/account?invitation=${shown}`} />
        </Dialog>
      )}
    </Card>
  );
}
