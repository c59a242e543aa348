import type { ComponentProps, ReactNode } from 'react';
import { useRoute } from '../../../kit/navigation/router.ts';
import { Page } from '../../../kit/ui/Page.tsx';
import { LinkNotice, NeedsServer } from '../link/LinkNotice.tsx';
import { useLink } from '../link/shared-link.ts';
import { useSession } from '../session.ts';
import styles from './club.module.css';
import { useTopic } from './hooks.ts';
import { useClub } from './settings.tsx';
import { useText } from './texts/en.ts';

const PLACES = ['lobby', 'tournaments', 'members', 'archive', 'account'] as const;

function AdminLink({ current }: { readonly current: boolean }): ReactNode {
  const t = useText();
  const reports = useTopic('reports').data;
  return (
    <a href="#/online/admin" aria-current={current ? 'page' : undefined}>
      {t('place.admin')}
      {reports ? ` (${reports})` : ''}
    </a>
  );
}

function AboutLink(): ReactNode {
  const t = useText();
  const club = useClub();
  if (!club?.contact && !club?.hasPrivacy) return null;
  const parts = [club.contact && t('contact'), club.hasPrivacy && t('privacy')];
  return (
    <a href="#/online/about" className={styles.about}>
      {parts.filter(Boolean).join(' · ')}
    </a>
  );
}

function ClubLinks(): ReactNode {
  const t = useText();
  const session = useSession();
  const { admin } = useLink();
  const [, , page = 'lobby'] = useRoute().path.split('/');
  const here = page === 'ladder' ? 'members' : page;
  return (
    <nav aria-label={t('places')} className={styles.places}>
      {/* First, so that its count is in view on a phone. */}
      {admin && <AdminLink current={here === 'admin'} />}
      {PLACES.map((place) => (
        <a
          key={place}
          href={place === 'lobby' ? '#/online' : `#/online/${place}`}
          aria-current={place === here ? 'page' : undefined}
        >
          {t(place === 'account' && !session ? 'signIn' : `place.${place}`)}
        </a>
      ))}
    </nav>
  );
}

/** A page of the Online section, below the links to the others. */
export function ClubPage({ children, ...props }: ComponentProps<typeof Page>): ReactNode {
  if (useLink().status === 'no-server') return <NeedsServer />;
  return (
    <>
      <ClubLinks />
      <Page {...props}>
        <LinkNotice />
        {children}
        <AboutLink />
      </Page>
    </>
  );
}
