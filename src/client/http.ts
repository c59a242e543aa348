import type { Route } from '../protocol/api.ts';
import { GUEST_HEADER } from '../protocol/club/terms.ts';
import { REFUSALS, Refusal } from '../protocol/refusal.ts';
import type { Identity } from './identity.ts';
import type { Transport } from './transport.ts';

/** A proxy answers without one of our codes. */
async function refusalOf(response: Response): Promise<Refusal> {
  const { code, message } = Object(await response.json().catch(() => ({})));
  if (Object.hasOwn(REFUSALS, code)) return Object.assign(new Refusal(code), { message });
  return new Refusal(response.status === 429 ? 'too-fast' : 'server-error');
}

/** What of `input` the path does not take becomes the query of a GET, or else the body. */
export async function fetchRoute(
  transport: Transport,
  { secret, formerSecrets = [], token }: Identity,
  route: Route,
  input: unknown,
  limitMs: number,
): Promise<Response> {
  const [method, pattern] = route.split(' ');
  const fields = new Map(Object.entries(Object(input)).filter(([, value]) => value !== undefined));
  const path = pattern.replace(/:(\w+)/g, (_, name) => {
    const part = fields.get(name);
    if (!fields.delete(name)) throw new TypeError(`${route} needs "${name}"`);
    return encodeURIComponent(`${part}`);
  });
  const isGet = method === 'GET';
  const query = isGet && `${new URLSearchParams([...fields] as [string, string][])}`;
  const response = await transport.fetch(`api/${path}${query ? `?${query}` : ''}`, {
    method,
    body: isGet ? undefined : JSON.stringify(Object.fromEntries(fields)),
    headers: {
      [GUEST_HEADER]: [secret, ...formerSecrets].join(),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(!isGet && { 'content-type': 'application/json' }),
    },
    signal: AbortSignal.timeout(limitMs),
  });
  if (!response.ok) throw await refusalOf(response);
  return response;
}
