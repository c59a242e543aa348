import { type ReactNode, useEffect, useState } from 'react';
import type { AccountAct, AccountListing } from '../../../protocol/club/moderation.ts';
import { CLUB_TERMS } from '../../../protocol/club/terms.ts';
import { formatDate } from '../../kit/i18n/dates.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Dialog } from '../../kit/ui/Dialog.tsx';
import { optionsOf, Select, TextField } from '../../kit/ui/fields.tsx';
import { List, ListItem } from '../../kit/ui/List.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Form, Pending, PlayerName } from '../../shared/online/club/parts.tsx';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import online from '../../shared/online/online.module.css';
import { useText } from './texts/en.ts';

const MARKS = ['admin', 'bot', 'silenced', 'closed'] as const;

interface ManageProps {
  readonly account: AccountListing;
  readonly onChanged: () => void;
  readonly onClose: () => void;
}

function Manage({
  account: { name, admin, silenced, closed },
  onChanged,
  onClose,
}: ManageProps): ReactNode {
  const t = useText();
  const [kind, setKind] = useState<AccountAct['kind']>(
    closed ? 'reopen' : silenced ? 'unsilence' : 'silence',
  );
  const [newName, setNewName] = useState(name);
  const [password, setPassword] = useState<string>();
  const kinds: AccountAct['kind'][] = [silenced ? 'unsilence' : 'silence', 'rename', 'refund'];
  if (!admin) kinds.push('reset-password', closed ? 'reopen' : 'close');
  else if (closed) kinds.push('reopen');
  const submit = async (): Promise<void> => {
    const act = { name, kind, newName };
    const outcome = await sharedLink().call('POST admin/accounts/:name', act);
    if (outcome.password) return setPassword(outcome.password);
    onClose();
    onChanged();
    toast(
      outcome.games === undefined ? t('done') : t('accounts.refunded', { count: outcome.games }),
    );
  };
  return (
    <Dialog onClose={onClose} title={name}>
      {password ? (
        <>
          <p>{t('accounts.password', { name })}</p>
          <code className={online.command}>{password}</code>
        </>
      ) : (
        <Form label={t(`act.${kind}.title`)} danger onSubmit={submit}>
          <Select
            label={t('accounts.action')}
            hint={t(`act.${kind}.help`)}
            value={kind}
            onChange={setKind}
            options={optionsOf(kinds, (value) => t(`act.${value}.title`))}
          />
          {kind === 'rename' && (
            <TextField
              label={t('accounts.newName')}
              required
              maxLength={CLUB_TERMS.longestName}
              value={newName}
              onChange={setNewName}
            />
          )}
        </Form>
      )}
    </Dialog>
  );
}

const TYPING_MS = 250;

export function Accounts({ name }: { readonly name: string }): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState(name);
  const [part, setPart] = useState(name);
  const [managed, setManaged] = useState<AccountListing>();
  const { reload, ...found } = useResource('GET admin/accounts', { part });
  useEffect(() => {
    const timer = setTimeout(() => setPart(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <Card>
      <TextField
        type="search"
        label={t('accounts.search')}
        maxLength={CLUB_TERMS.longestName}
        value={typed}
        onChange={setTyped}
      />
      <Pending {...found} empty={t('accounts.none')} />
      <List>
        {found.data?.map((account) => (
          <ListItem
            key={account.name}
            title={<PlayerName name={account.name} account={!account.closed} />}
            notes={[
              formatDate(account.date),
              ...MARKS.map((mark) => account[mark] && t(`accounts.mark.${mark}`)),
            ]}
          >
            <Button
              size="small"
              aria-label={t('accounts.manageNamed', { name: account.name })}
              onClick={() => setManaged(account)}
            >
              {t('accounts.manage')}
            </Button>
          </ListItem>
        ))}
      </List>
      {found.data?.length === CLUB_TERMS.adminPage && <p className="muted">{t('accounts.more')}</p>}
      {managed && (
        <Manage account={managed} onChanged={reload} onClose={() => setManaged(undefined)} />
      )}
    </Card>
  );
}
