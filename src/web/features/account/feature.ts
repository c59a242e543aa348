import { withTexts } from '../../kit/i18n/language.ts';
import type { Feature } from '../../kit/navigation/feature.ts';
import { onlineBanner } from '../../shared/online/banner.ts';
import { useSession } from '../../shared/online/session.ts';

/** The code that syncs loads only for someone who is signed in. */
function start(): void {
  const check = (): void => {
    if (!useSession.getState()) return;
    withTexts(import('../../shared/account-sync/account-sync.ts')).then(
      ({ followAccount }) => followAccount(),
      () => addEventListener('online', check, { once: true }),
    );
  };
  useSession.subscribe(check);
  check();
}

export default {
  routes: {
    '/online/account': () => import('./AccountScreen.tsx'),
  },
  Banner: onlineBanner(() => import('./MovedNotice.tsx')),
  start,
} satisfies Feature;
