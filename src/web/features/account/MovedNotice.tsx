import { type ReactNode, useEffect } from 'react';
import { useRoute } from '../../kit/navigation/router.ts';
import { digestOf } from '../../kit/storage/merging.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { useLink } from '../../shared/online/link/shared-link.ts';
import { knownAccountStore } from './known-store.ts';
import { useText } from './texts/en.ts';

/** On a guest's other device, where the games would else just be gone. */
export default function MovedNotice(): ReactNode {
  const t = useText();
  const { signedUpAs: name, account } = useLink();
  const known = useStore(knownAccountStore);
  const { path } = useRoute();
  useEffect(() => {
    if (account) knownAccountStore.set(digestOf(account));
  }, [account]);
  if (!name || digestOf(name) === known || path === '/online/account') return null;
  const actions = (
    <LinkButton
      size="small"
      kind="primary"
      to={`/online/account?${new URLSearchParams({ name, next: path })}`}
    >
      {t('submit.signIn')}
    </LinkButton>
  );
  return (
    <div data-pinned>
      <Notice
        tone="warning"
        actions={actions}
        onClose={() => knownAccountStore.set(digestOf(name))}
      >
        {t('moved', { name })}
      </Notice>
    </div>
  );
}
