import type { ReactNode } from 'react';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { optionsOf, Segmented } from '../../kit/ui/fields.tsx';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import { SignInButton } from '../../shared/online/club/parts.tsx';
import { useLink } from '../../shared/online/link/shared-link.ts';
import { useSession } from '../../shared/online/session.ts';
import { Accounts } from './Accounts.tsx';
import { Invitations } from './Invitations.tsx';
import { Log } from './Log.tsx';
import { Reports } from './Reports.tsx';
import { Settings } from './Settings.tsx';
import { useText } from './texts/en.ts';

const TABS = ['reports', 'accounts', 'club', 'log'] as const;

/** The tab, and the `name` that is searched for, are in the address. */
export default function AdminScreen({ query }: ScreenProps): ReactNode {
  const t = useText();
  const { admin, status } = useLink();
  const session = useSession();
  const given = new URLSearchParams(query);
  const tab = TABS.find((each) => each === given.get('tab')) ?? 'reports';
  if (!admin)
    return (
      <ClubPage title={t('title')} narrow>
        {status === 'online' && <p>{t('onlyAdmins')}</p>}
        {!session && <SignInButton />}
      </ClubPage>
    );
  return (
    <ClubPage title={t('title')} narrow>
      <Segmented
        label={t('title')}
        hideLabel
        value={tab}
        onChange={(next) => navigate(`/online/admin?tab=${next}`, { replace: true })}
        options={optionsOf(TABS, (value) => t(`tab.${value}`))}
      />
      {tab === 'reports' && <Reports />}
      {tab === 'accounts' && <Accounts key={query} name={given.get('name') ?? ''} />}
      {tab === 'club' && (
        <>
          <Settings />
          <Invitations />
        </>
      )}
      {tab === 'log' && <Log />}
    </ClubPage>
  );
}
