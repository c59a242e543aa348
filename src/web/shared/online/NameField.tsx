import type { ReactNode } from 'react';
import { cleanName, TERMS } from '../../../protocol/terms.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { TextField } from '../../kit/ui/fields.tsx';
import { useText as useClubText } from './club/texts/en.ts';
import { guestStore, playAs } from './guest-store.ts';
import { useSession } from './session.ts';
import { text, useText } from './texts/en.ts';

export function NameField({ required }: { readonly required?: boolean }): ReactNode {
  const t = useText();
  const club = useClubText();
  const { name } = useStore(guestStore);
  const session = useSession();
  if (session) return <p className="muted">{club('playingAs', { name: session.name })}</p>;
  return (
    <TextField
      label={t('name')}
      value={name}
      required={required}
      placeholder={required ? undefined : t('anonymous')}
      maxLength={TERMS.nameLength}
      autoComplete="nickname"
      onChange={(name) => guestStore.patch({ name })}
    />
  );
}

/** The name to take a seat under. From now on the app follows this guest's games. */
export function takeSeatName(): string {
  const name = cleanName(cleanName(guestStore.get().name).slice(0, TERMS.nameLength));
  playAs(name);
  return name || text('anonymous');
}
