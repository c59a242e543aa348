import { GUEST_HEADER } from '../../../../protocol/club/terms.ts';
import { REFUSALS, Refusal } from '../../../../protocol/refusal.ts';
import { download } from '../../../kit/ui/download.ts';
import { ownSecret } from '../guest-store.ts';
import { sharedLink } from '../link/shared-link.ts';
import { useSession } from '../session.ts';

type Method = 'GET' | 'POST' | 'DELETE';

/** A proxy, or the limit on requests, answers without one of our codes. */
async function refusalOf(response: Response): Promise<Refusal> {
  const { code } = await response.json().catch(() => ({}));
  if (Object.hasOwn(REFUSALS, code)) return new Refusal(code);
  return new Refusal(response.status === 429 ? 'too-fast' : 'server-error');
}

async function request(method: Method, path: string, body?: object): Promise<Response> {
  const token = useSession.getState()?.token;
  const response = await fetch(new URL(`api/${path}`, location.href), {
    method,
    body: body && JSON.stringify(body),
    headers: {
      [GUEST_HEADER]: ownSecret(),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
  });
  if (response.ok) return response;
  const refusal = await refusalOf(response);
  // The socket is then turned away too, which is where the session is dropped.
  if (refusal.code === 'signed-out') sharedLink().reconnect();
  throw refusal;
}

/** `path` is under `api/`. Rejects with a `Refusal`, or with the network's error. */
export async function call<Answer>(method: Method, path: string, body?: object): Promise<Answer> {
  return (await request(method, path, body)).json();
}

/** Not a plain link, which could not say who asks. */
export async function saveFile(path: string, fileName: string): Promise<void> {
  download(fileName, await (await request('GET', path)).blob());
}
