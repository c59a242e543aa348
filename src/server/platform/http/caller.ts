import { isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { GUEST_HEADER } from '../../../protocol/club/terms.ts';
import { isLoopbackHost } from '../../../protocol/loopback.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { Who } from '../../../protocol/route.ts';
import { SECRET_PATTERN, TERMS } from '../../../protocol/terms.ts';
import type { Credentials, Principal } from '../client.ts';
import type { Platform } from '../platform.ts';

const NOBODY: Principal = { key: '', otherKeys: [], bot: false };

/** They travel in headers, not cookies, so another site's page cannot make a browser send them. */
export function credentialsOf({ headers }: FastifyRequest): Credentials {
  const secrets = headers[GUEST_HEADER]?.toString().split(/ *, */) ?? [];
  const [secret, ...formerSecrets] = secrets;
  if (!secrets.every((each) => SECRET_PATTERN.test(each)))
    throw new Refusal('bad-message', `${GUEST_HEADER}: 32 characters of base64url`);
  if (formerSecrets.length > TERMS.formerGuests)
    throw new Refusal('bad-message', `${GUEST_HEADER}: up to ${TERMS.formerGuests} former secrets`);
  return { secret, formerSecrets, token: headers.authorization?.replace(/^Bearer +/i, '') };
}

/** Whoever asks, if they are among `who`. */
export async function admit(
  platform: Platform,
  request: FastifyRequest,
  who: Who,
): Promise<Principal> {
  if (who === 'anyone') return NOBODY;
  const credentials = credentialsOf(request);
  if (who === 'player' && credentials.secret === undefined && credentials.token === undefined)
    throw new Refusal('bad-message', `give the header ${GUEST_HEADER} or authorization`);
  const principal = await platform.identify(credentials);
  if (who === 'visitor' || who === 'player') return principal;
  if (principal.account === undefined) throw new Refusal('account-needed');
  if (!principal.session) throw new Refusal('not-yours', 'a bot’s token can only play');
  if (who === 'admin' && !principal.admin) throw new Refusal('not-yours', 'that is for admins');
  return principal;
}

/** Some proxies add a port to each address, which differs with every connection and hides the hop. */
export async function dropForwardedPorts({ raw: { headers } }: FastifyRequest): Promise<void> {
  const bare = (hop: string): string =>
    isIP(hop) ? hop : hop.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  headers['x-forwarded-for'] &&= `${headers['x-forwarded-for']}`
    .split(',')
    .map((hop) => bare(hop.trim()))
    .join();
}

/** What limits count by: an IPv4 address, or the /64 that one IPv6 customer has to choose from. */
export function addressOf({ ip = '' }: { readonly ip?: string }): string {
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : `${address}`;
}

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
