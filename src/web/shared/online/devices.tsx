import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { cleanName, SECRET_PATTERN, TERMS } from '../../../protocol/terms.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ConfirmDialog, DialogButton } from '../../kit/ui/Dialog.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { adoptIdentity, guestStore } from './guest-store.ts';
import { ShareLink } from './link/ShareLink.tsx';
import { useText } from './texts/en.ts';

/** Gives a link that carries the guest to another device. Browsers keep its fragment to themselves. */
export function OtherDeviceButton({
  size,
  label,
}: {
  readonly size?: 'small';
  readonly label?: string;
}): ReactNode {
  const t = useText();
  const { name, secret = '', former } = useStore(guestStore);
  return (
    <DialogButton
      icon={MonitorSmartphone}
      size={size}
      text={label ?? t('device.open')}
      heading={t('device.open')}
    >
      <p>{t('device.help')}</p>
      <ShareLink
        label={t('device.link')}
        path={`/online?${new URLSearchParams({ name, guest: secret })}`}
      />
      {former.map((identity) => (
        <Button key={identity.secret} onClick={() => adoptIdentity(identity)}>
          {t('device.switchBack', { name: identity.name || t('anonymous') })}
        </Button>
      ))}
    </DialogButton>
  );
}

/** The other end of that link. */
export function AdoptGuest({ query }: { readonly query: string }): ReactNode {
  const t = useText();
  const guest = useStore(guestStore);
  const fields = new URLSearchParams(query);
  const secret = fields.get('guest');
  if (secret === null) return null;
  if (!SECRET_PATTERN.test(secret)) return <Notice tone="danger">{t('device.damaged')}</Notice>;
  const name = cleanName(fields.get('name') ?? '').slice(0, TERMS.nameLength);
  return (
    <ConfirmDialog
      title={t('device.adopt', { name: name || t('anonymous') })}
      confirmLabel={t('device.confirm')}
      // Replacing the address takes the secret out of it.
      onClose={() => navigate('/online', { replace: true })}
      onConfirm={() => adoptIdentity({ name, secret })}
    >
      <p>{t('device.adoptHelp')}</p>
      {guest.hasPlayed && guest.secret !== secret && <p>{t('device.keepsFormer')}</p>}
    </ConfirmDialog>
  );
}
