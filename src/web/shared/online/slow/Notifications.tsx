import { Bell, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '../../../kit/storage/versioned.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { Switch } from '../../../kit/ui/fields.tsx';
import { toast } from '../../../kit/ui/toast.tsx';
import { useAttempt } from '../club/hooks.ts';
import { reportFailure } from '../describe.ts';
import { notifyStore } from './options-store.ts';
import {
  findObstacle,
  isNotified,
  NoPushService,
  type Obstacle,
  turnOffNotifications,
  turnOnNotifications,
} from './push.ts';
import { text, useText } from './texts/en.ts';

interface Notifications {
  readonly isOn: boolean;
  readonly busy: boolean;
  readonly obstacle: Obstacle | undefined;
  readonly turn: (on: boolean) => void;
}

function useNotifications(): Notifications {
  useStore(notifyStore);
  const { busy, error, run } = useAttempt();
  const turn = async (on: boolean): Promise<void> => {
    try {
      await (on ? turnOnNotifications() : turnOffNotifications());
      if (isNotified()) toast(text('notify.done'));
    } catch (failure) {
      if (failure instanceof NoPushService) throw failure;
      reportFailure(failure);
    }
  };
  const obstacle = findObstacle() ?? (error ? 'unsupported' : undefined);
  return { isOn: isNotified(), busy, obstacle, turn: (on) => run(() => turn(on)) };
}

/** For where notifications first have a use. It asks until the user has answered. */
export function NotifyPrompt(): ReactNode {
  const t = useText();
  const { isOn, busy, obstacle, turn } = useNotifications();
  if (isOn || notifyStore.get() === 'off') return null;
  const actions = (
    <>
      {!obstacle && (
        <Button size="small" kind="primary" icon={Bell} disabled={busy} onClick={() => turn(true)}>
          {t('notify.yes')}
        </Button>
      )}
      <Button icon={X} label={t('notify.no')} onClick={() => notifyStore.set('off')} />
    </>
  );
  return (
    <Notice actions={actions}>{t(obstacle ? `obstacle.${obstacle}` : 'notify.question')}</Notice>
  );
}

export function NotifySwitch(): ReactNode {
  const t = useText();
  const { isOn, busy, obstacle, turn } = useNotifications();
  return (
    <Switch
      label={t('notify.label')}
      hint={t(obstacle ? `obstacle.${obstacle}` : 'notify.hint')}
      checked={isOn}
      disabled={busy || findObstacle() !== undefined}
      onChange={turn}
    />
  );
}
