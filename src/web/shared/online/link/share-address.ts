import { isLoopbackHost } from '../../../../protocol/loopback.ts';
import type { Reach } from '../../../../protocol/messages.ts';
import { SHARED_SCREENS } from '../../../../protocol/shared-links.ts';
import { GAME_ID_PATTERN } from '../../../../protocol/terms.ts';

export interface ShareAddress {
  readonly url: string;
  readonly reaches: 'this-computer' | 'this-network' | 'anyone';
}

function relativeAddress(path: string, language: string): string {
  for (const [kind, screen] of Object.entries(SHARED_SCREENS)) {
    const id = path.slice(screen.length);
    if (path.startsWith(screen) && GAME_ID_PATTERN.test(id))
      return `${kind}/${id}${language === 'en' ? '' : `?lang=${language}`}`;
  }
  return `#${path}`;
}

/** The address of a screen for someone else, who cannot use this computer's loopback address. */
export function shareAddress(
  path: string,
  reach: Reach,
  pageUrl: string,
  language = 'en',
): ShareAddress {
  const page = new URL(pageUrl);
  const at = (base: string, reaches: ShareAddress['reaches']): ShareAddress => ({
    url: new URL(relativeAddress(path, language), base).href,
    reaches,
  });
  if (reach.publicUrl) return at(reach.publicUrl, 'anyone');
  if (!isLoopbackHost(page.hostname)) return at(pageUrl, 'anyone');
  return reach.networkUrl ? at(reach.networkUrl, 'this-network') : at(pageUrl, 'this-computer');
}
