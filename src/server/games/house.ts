import { newSecret } from '../../client/identity.ts';
import type { Principal } from '../platform/index.ts';

const PREFIX = 'house ';
const keys = new Map<string, string>();

/** Lets one of the server's own bots in. Its seats are the same on every instance, and after a restart. */
export function houseSecret(bot: string): string {
  const secret = newSecret();
  keys.set(secret, PREFIX + bot);
  return secret;
}

export function houseBotWith(secret: string | undefined): Principal | undefined {
  const key = keys.get(secret ?? '');
  return key === undefined ? undefined : { key, otherKeys: [], bot: true };
}

export function isHouseKey(key: string | undefined): boolean {
  return key?.startsWith(PREFIX) ?? false;
}
