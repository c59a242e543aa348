import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/ui/Button.tsx';
import { Dialog } from '../../kit/ui/Dialog.tsx';
import { fileName, today } from '../../kit/ui/download.ts';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { ledgerStore } from '../../shared/account-sync/ledger-store.ts';
import { SyncStatus } from '../../shared/account-sync/SyncStatus.tsx';
import { FileButton, Form } from '../../shared/online/club/parts.tsx';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { setSession } from '../../shared/online/session.ts';
import { PasswordField } from './PasswordField.tsx';
import type { Secret } from './SecretCard.tsx';
import { Sessions } from './Sessions.tsx';
import { useText } from './texts/en.ts';

/** What needs the password again. Each is a path under `api/account`. */
type Change = 'password' | 'recovery-code' | 'bot-token' | 'deletion';

interface ManageAccountProps {
  readonly name: string;
  readonly onSecret: (secret: Secret) => void;
}

interface ChangeDialogProps extends ManageAccountProps {
  readonly change: Change;
  readonly onClose: () => void;
}

function ChangeDialog({ change, name, onSecret, onClose }: ChangeDialogProps): ReactNode {
  const t = useText();
  const [password, setPassword] = useState('');
  const [newPassword, setNewPassword] = useState('');
  const submit = async (): Promise<void> => {
    const link = sharedLink();
    if (change === 'recovery-code') {
      const { recoveryCode } = await link.call('POST account/recovery-code', { password });
      onSecret({ kind: 'code', value: recoveryCode });
    } else if (change === 'bot-token') {
      const { token } = await link.call('POST account/bot-token', { password });
      onSecret({ kind: 'token', value: token });
    } else {
      if (change === 'deletion') await link.call('POST account/deletion', { password });
      else await link.call('POST account/password', { password, newPassword });
      toast(t(`change.${change}.done`));
    }
    onClose();
    if (change !== 'deletion') return;
    setSession(undefined);
    // What is in this browser is now its own again.
    ledgerStore.erase();
  };
  const title = t(`change.${change}.title`);
  return (
    <Dialog onClose={onClose} title={title}>
      <p>{t(`change.${change}.help`)}</p>
      <Form label={title} danger={change === 'deletion'} onSubmit={submit}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={name} />
        <PasswordField label={t('currentPassword')} value={password} onChange={setPassword} />
        {change === 'password' && (
          <PasswordField
            label={t('newPassword')}
            isNew
            value={newPassword}
            onChange={setNewPassword}
          />
        )}
      </Form>
    </Dialog>
  );
}

export function ManageAccount(props: ManageAccountProps): ReactNode {
  const t = useText();
  const [change, setChange] = useState<Change>();
  const buttonFor = (which: Change): ReactNode => (
    <Button onClick={() => setChange(which)}>{t(`change.${which}.title`)}</Button>
  );
  return (
    <>
      <Sessions />
      <Card title={t('access')}>
        <Row fill>
          {buttonFor('password')}
          {buttonFor('recovery-code')}
          {buttonFor('bot-token')}
        </Row>
      </Card>
      <Card title={t('data.title')}>
        <SyncStatus />
        <p className="muted">{t('data.help')}</p>
        <Row fill>
          <FileButton
            route="GET account/export"
            fileName={`${fileName('triagonal-account', props.name, today())}.json`}
          >
            {t('data.export')}
          </FileButton>
          {buttonFor('deletion')}
        </Row>
      </Card>
      {change && <ChangeDialog {...props} change={change} onClose={() => setChange(undefined)} />}
    </>
  );
}
