import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEAVE_DAYS_A_YEAR } from '../../../../protocol/club/leave.ts';
import { useStore } from '../../../kit/storage/versioned.ts';
import { DialogButton } from '../../../kit/ui/Dialog.tsx';
import { Switch } from '../../../kit/ui/fields.tsx';
import { useSession } from '../session.ts';
import { NotifySwitch } from './Notifications.tsx';
import { OwnLeave } from './OwnLeave.tsx';
import { slowOptionsStore } from './options-store.ts';
import { useText } from './texts/en.ts';

/** A button that opens all that can be set for slow games. */
export function SlowGameOptions({ small }: { readonly small?: boolean }): ReactNode {
  const t = useText();
  const session = useSession();
  const options = useStore(slowOptionsStore);
  return (
    <DialogButton
      icon={Bell}
      {...{ [small ? 'label' : 'text']: t('options') }}
      heading={t('title')}
    >
      <NotifySwitch />
      {(['confirm', 'goToNext'] as const).map((name) => (
        <Switch
          key={name}
          label={t(name)}
          checked={options[name]}
          onChange={(on) => slowOptionsStore.patch({ [name]: on })}
        />
      ))}
      <h3>{t('leave.title')}</h3>
      <p className="muted">
        {t(session ? 'leave.about' : 'leave.needsAccount', { most: LEAVE_DAYS_A_YEAR })}
      </p>
      {session && <OwnLeave />}
    </DialogButton>
  );
}
