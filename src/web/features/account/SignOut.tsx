import { LogOut } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { SECOND_MS } from '../../../protocol/terms.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ConfirmDialog } from '../../kit/ui/Dialog.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Switch } from '../../kit/ui/fields.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { sharedReplica, syncNow, withdraw } from '../../shared/account-sync/account-sync.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { followOwnGames, useOwnGames } from '../../shared/online/own-games.ts';
import { setSession } from '../../shared/online/session.ts';
import { useText } from './texts/en.ts';

/** For the last changes to be sent. */
const PATIENCE_MS = 10 * SECOND_MS;

interface Doubts {
  readonly unsent: number;
  readonly hasEarlier: boolean;
  readonly playing: number;
}

async function findDoubts(): Promise<Doubts> {
  await Promise.race([syncNow(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const { unsent, hasEarlier } = await sharedReplica();
  const games = Object.values(useOwnGames.getState());
  return { unsent, hasEarlier, playing: games.filter(({ status }) => status === 'playing').length };
}

/** It works with no network too: a shared computer must not stay signed in. */
function signOut(keepEarlier: boolean): void {
  sharedLink()
    .call('DELETE sessions/:which', { which: 'current' })
    .catch(() => {});
  setSession(undefined);
  withdraw({ keepEarlier }).catch((error) => toast(describeError(error), 'danger'));
}

export function SignOut(): ReactNode {
  const t = useText();
  const [isSending, setSending] = useState(false);
  const [doubts, setDoubts] = useState<Doubts>();
  const [keepEarlier, setKeepEarlier] = useState(false);
  useEffect(followOwnGames, []);
  const begin = async (): Promise<void> => {
    setSending(true);
    const found = await findDoubts().catch(() => undefined);
    setSending(false);
    if (found && Object.values(found).some(Boolean)) setDoubts(found);
    else signOut(false);
  };
  return (
    <>
      <Button icon={LogOut} disabled={isSending} onClick={begin}>
        {t('signOut.title')}
      </Button>
      {doubts && (
        <ConfirmDialog
          title={t('signOut.question')}
          confirmLabel={t('signOut.title')}
          onClose={() => setDoubts(undefined)}
          onConfirm={() => signOut(keepEarlier)}
        >
          {doubts.playing > 0 && (
            <Notice tone="warning">{t('signOut.playing', { count: doubts.playing })}</Notice>
          )}
          {doubts.unsent > 0 && (
            <Notice tone="warning">{t('signOut.unsent', { count: doubts.unsent })}</Notice>
          )}
          <p>{t('signOut.help')}</p>
          {doubts.hasEarlier && (
            <Switch
              label={t('signOut.keepEarlier')}
              hint={t('signOut.keepEarlierHint')}
              checked={keepEarlier}
              onChange={setKeepEarlier}
            />
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
