import { GUEST_HEADER } from '../../../../protocol/club/terms.ts';
import { REFUSALS, Refusal } from '../../../../protocol/refusal.ts';
import { MINUTE_MS, SECOND_MS } from '../../../../protocol/terms.ts';
import { download } from '../../../kit/ui/download.ts';
import { identity, sharedLink } from '../link/shared-link.ts';

const ANSWER_LIMIT_MS = 15 * SECOND_MS;
const FILE_LIMIT_MS = 2 * MINUTE_MS;

type Method = 'GET' | 'POST' | 'DELETE';

/** A proxy, or the limit on requests, answers without one of our codes. */
async function refusalOf(response: Response): Promise<Refusal> {
  const { code } = await response.json().catch(() => ({}));
  if (Object.hasOwn(REFUSALS, code)) return new Refusal(code);
  return new Refusal(response.status === 429 ? 'too-fast' : 'server-error');
}

async function request(
  method: Method,
  path: string,
  limitMs: number,
  body?: object,
): Promise<Response> {
  const { secret, formerSecrets = [], token } = identity();
  const response = await fetch(new URL(`api/${path}`, location.href), {
    method,
    body: body && JSON.stringify(body),
    headers: {
      [GUEST_HEADER]: [secret, ...formerSecrets].join(),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    signal: AbortSignal.timeout(limitMs),
  });
  if (response.ok) return response;
  const refusal = await refusalOf(response);
  // The socket is then turned away too, which is where the session is dropped.
  if (refusal.code === 'signed-out') sharedLink().reconnect();
  throw refusal;
}

/** `path` is under `api/`. Rejects with a `Refusal`, or with the network's error or silence. */
export async function call<Answer>(method: Method, path: string, body?: object): Promise<Answer> {
  return (await request(method, path, ANSWER_LIMIT_MS, body)).json();
}

/** Not a plain link, which could not say who asks. */
export async function saveFile(path: string, fileName: string): Promise<void> {
  download(fileName, await (await request('GET', path, FILE_LIMIT_MS)).blob());
}

/** The query by which the server dates games as this device would. */
export function ownZone(): string {
  return `zone=${-new Date().getTimezoneOffset()}`;
}
