// The parts of online play that outlast a screen. None loads for someone who has no use for it.

import { type ComponentType, lazy } from 'react';
import { withTexts } from '../kit/i18n/language.ts';
import { untilPlayedOnline } from '../shared/online/guest-store.ts';
import { useSession } from '../shared/online/session.ts';
import { useOnlineGames } from '../shared/saved-games/online-games.ts';

function oncePlayedOnline(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return lazy(async () => {
    await untilPlayedOnline();
    // Offline, with this part not yet cached, there is nothing to tell either.
    return withTexts(load()).catch(() => ({ default: () => null }));
  });
}

export const MovedNotice = oncePlayedOnline(() => import('../features/account/MovedNotice.tsx'));
export const GameBanner = oncePlayedOnline(
  () => import('../features/online-game/banner/Banner.tsx'),
);

function syncAccount(): void {
  if (!useSession.getState()) return;
  withTexts(import('../shared/account-sync/account-sync.ts')).then(
    ({ followAccount }) => followAccount(),
    () => addEventListener('online', syncAccount, { once: true }),
  );
}

export function startOnline(): void {
  useSession.subscribe(syncAccount);
  syncAccount();
  useOnlineGames.setState({
    List: oncePlayedOnline(() => import('../features/lobby/OwnGameList.tsx')),
  });
}
