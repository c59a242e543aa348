import { isLoopbackHost } from '../../../protocol/loopback.ts';

/**
 * Whether a page at `origin` may open the socket, which it asked for at `host`. Only programs
 * send no origin, and they cannot use a secret that a browser holds.
 */
export function isAllowedOrigin(
  origin: string | undefined,
  host: string,
  publicUrl: string | undefined,
): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  if (publicUrl !== undefined) {
    if (page.origin === new URL(publicUrl).origin) return true;
    if (!isLoopbackHost(page.hostname)) return false;
  }
  const asked = `${page.protocol}//${host}`;
  return URL.canParse(asked) && new URL(asked).host === page.host;
}
