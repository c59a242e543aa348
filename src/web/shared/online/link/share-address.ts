import { isLoopbackHost } from '../../../../protocol/loopback.ts';
import type { Reach } from '../../../../protocol/messages.ts';

export interface ShareAddress {
  readonly url: string;
  readonly reaches: 'this-computer' | 'this-network' | 'anyone';
}

/** The address of a screen for someone else, who cannot use this computer's loopback address. */
export function shareAddress(path: string, reach: Reach, pageUrl: string): ShareAddress {
  const page = new URL(pageUrl);
  const at = (base: string, reaches: ShareAddress['reaches']): ShareAddress => ({
    url: new URL(`#${path}`, base).href,
    reaches,
  });
  if (reach.publicUrl) return at(reach.publicUrl, 'anyone');
  if (!isLoopbackHost(page.hostname)) return at(pageUrl, 'anyone');
  return reach.networkUrl ? at(reach.networkUrl, 'this-network') : at(pageUrl, 'this-computer');
}
