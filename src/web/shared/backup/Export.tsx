import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { describeError } from '../../kit/errors/describe-error.ts';
import { ConfirmDialog } from '../../kit/ui/Dialog.tsx';
import { download, fileName, today } from '../../kit/ui/download.ts';
import { Switch } from '../../kit/ui/fields.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { guestStore } from '../online/guest-store.ts';
import { writeBackup } from './backup.ts';
import { useText } from './texts/en.ts';

function save(withSecrets: boolean): void {
  const name = fileName('triagonal-backup', today(), withSecrets && 'private');
  writeBackup({ withSecrets }).then(
    (backup) => download(`${name}.json`, backup, 'application/json'),
    (error) => toast(describeError(error), 'danger'),
  );
}

/** Saves the export at once, unless there are online games to ask about. */
export default function Export({ onDone }: { readonly onDone: () => void }): ReactNode {
  const t = useText();
  const [withSecrets, setWithSecrets] = useState(false);
  const { hasPlayed } = guestStore.get();
  const isSaved = useRef(false);
  const saveUnasked = useEffectEvent(() => {
    if (hasPlayed || isSaved.current) return;
    isSaved.current = true;
    save(false);
    onDone();
  });
  useEffect(() => saveUnasked(), []);
  return (
    hasPlayed && (
      <ConfirmDialog
        title={t('export')}
        confirmLabel={t('export')}
        onClose={onDone}
        onConfirm={() => save(withSecrets)}
      >
        <Switch
          label={t('secret.include')}
          hint={t('secret.help')}
          checked={withSecrets}
          onChange={setWithSecrets}
        />
      </ConfirmDialog>
    )
  );
}
