import { type ReactNode, useState } from 'react';
import type { SignedIn } from '../../../protocol/club/accounts.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import { profilePath } from '../../shared/online/club/parts.tsx';
import { guestStore, playAs } from '../../shared/online/guest-store.ts';
import { setSession, useSession } from '../../shared/online/session.ts';
import { Blocks } from './Blocks.tsx';
import { Entrance } from './Entrance.tsx';
import { ManageAccount } from './ManageAccount.tsx';
import { type Secret, SecretCard } from './SecretCard.tsx';
import { useText } from './texts/en.ts';

/** `next` in the query is the screen to go on to after signing in. */
export default function AccountScreen({ query }: ScreenProps): ReactNode {
  const t = useText();
  const session = useSession();
  const [secret, setSecret] = useState<Secret>();

  const goOn = (): void => {
    setSecret(undefined);
    const next = new URLSearchParams(query).get('next');
    if (next?.startsWith('/')) navigate(next, { replace: true });
  };
  const enter = ({ name, token, recoveryCode }: SignedIn): void => {
    setSession({ name, token });
    playAs(guestStore.get().name);
    if (recoveryCode) setSecret({ kind: 'code', value: recoveryCode });
    else goOn();
  };

  if (!session)
    return (
      <ClubPage title={t('title')} lead={t('lead')} narrow>
        <Entrance key={query} query={query} onEnter={enter} />
        <Blocks />
      </ClubPage>
    );
  const toProfile = <LinkButton to={profilePath(session.name)}>{t('profile')}</LinkButton>;
  return (
    <ClubPage title={session.name} actions={!secret && toProfile} narrow>
      {secret ? (
        <SecretCard secret={secret} name={session.name} onDone={goOn} />
      ) : (
        <ManageAccount name={session.name} onSecret={setSecret} />
      )}
      {!secret && <Blocks />}
    </ClubPage>
  );
}
