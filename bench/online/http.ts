import { newSecret } from '../../src/client/identity.ts';
import { GUEST_HEADER } from '../../src/protocol/club/terms.ts';

let requests = 0;

/** Each request claims an address of its own, so that the server's limits can stay as they ship. */
export async function request(
  url: string,
  path: string,
  { body, token, secret = newSecret() }: { body?: object; token?: string; secret?: string } = {},
): Promise<string> {
  const response = await fetch(`${url}/api/${path}`, {
    method: body ? 'POST' : 'GET',
    body: body && JSON.stringify(body),
    headers: {
      'x-forwarded-for': `172.16.${(++requests >> 8) & 255}.${requests & 255}`,
      [GUEST_HEADER]: secret,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path}: ${text}`);
  return text;
}
