import { type ReactNode, useState } from 'react';
import type { SignedIn } from '../../../protocol/club/accounts.ts';
import { TERMS } from '../../../protocol/terms.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { optionsOf, Segmented, TextField } from '../../kit/ui/fields.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { Form } from '../../shared/online/club/parts.tsx';
import { useClub } from '../../shared/online/club/settings.tsx';
import { guestStore } from '../../shared/online/guest-store.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { PasswordField } from './PasswordField.tsx';
import { useText } from './texts/en.ts';

const ROUTES = {
  signIn: 'POST sessions',
  signUp: 'POST accounts',
  recover: 'POST recovery',
} as const;
type Way = keyof typeof ROUTES;

interface EntranceProps {
  /** It may bring a `name`, or an `invitation`. */
  readonly query: string;
  readonly onEnter: (as: SignedIn) => void;
}

export function Entrance({ query, onEnter }: EntranceProps): ReactNode {
  const t = useText();
  const given = new URLSearchParams(query);
  const invitation = given.get('invitation') ?? undefined;
  const club = useClub();
  const [way, setWay] = useState<Way>(invitation ? 'signUp' : 'signIn');
  const [name, setName] = useState(given.get('name') ?? guestStore.get().name);
  const [password, setPassword] = useState('');
  const [code, setCode] = useState('');
  const input = { name, password, code, invitation };
  const submit = async (): Promise<void> => onEnter(await sharedLink().call(ROUTES[way], input));
  const isUninvited = way === 'signUp' && club?.signUp === 'invitation' && !invitation;
  return (
    <Card>
      <Segmented<Way>
        label={t('title')}
        hideLabel
        value={way}
        onChange={setWay}
        options={optionsOf(['signIn', 'signUp'], (value) => t(`way.${value}`))}
      />
      {way !== 'signIn' && (
        <p className="muted">{t(isUninvited ? 'help.invitation' : `help.${way}`)}</p>
      )}
      {!isUninvited && (
        <Form key={way} label={t(`submit.${way}`)} onSubmit={submit}>
          <TextField
            label={t('name')}
            required
            value={name}
            onChange={setName}
            maxLength={TERMS.nameLength}
            autoComplete="username"
            spellCheck={false}
          />
          {way === 'recover' && (
            <TextField
              label={t('code.title')}
              required
              value={code}
              onChange={setCode}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
          )}
          <PasswordField
            label={t(way === 'recover' ? 'newPassword' : 'password')}
            isNew={way !== 'signIn'}
            value={password}
            onChange={setPassword}
          />
        </Form>
      )}
      {way === 'signIn' && (
        <Button kind="quiet" onClick={() => setWay('recover')}>
          {t('way.recover')}
        </Button>
      )}
    </Card>
  );
}
