import type { WorkboxPlugin } from 'workbox-core';

/** Hosts, proxies and hotel networks answer with a page of their own, and call that a success. */
function ifReal({ url }: Request, response: Response | undefined): Response | null {
  const isPage = response?.headers.get('content-type')?.includes('text/html');
  const isImpostor = isPage && !new URL(url).pathname.endsWith('.html');
  return response?.status === 200 && !isImpostor ? response : null;
}

/** Stores no error page in a file's place, and passes over one that an earlier version stored. */
export const onlyRealFiles = {
  cacheWillUpdate: async ({ request, response }) => ifReal(request, response),
  cachedResponseWillBeUsed: async ({ request, cachedResponse }) => ifReal(request, cachedResponse),
} satisfies WorkboxPlugin;
