import { type ComponentType, lazy } from 'react';
import { withTexts } from '../../kit/i18n/language.ts';
import { untilPlayedOnline } from './guest-store.ts';

/** Only someone who has played online is connected on every screen, to be told of their games. */
export function onlineBanner(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return lazy(async () => {
    await untilPlayedOnline();
    // Offline, with this part not yet cached, there is nothing to tell either.
    return withTexts(load()).catch(() => ({ default: () => null }));
  });
}
