import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import type { PushMessage } from '../../protocol/club/push.ts';
import { SECOND_MS } from '../../protocol/terms.ts';
import { guestKeyOf, type Tables } from '../platform/index.ts';

export const POST_TIMEOUT_MS = 10 * SECOND_MS;

export interface Letter {
  readonly to: Tables['push_subscriptions'];
  readonly from: Tables['push_keys'];
  readonly message: PushMessage;
  /** How long the push service should keep it for a device that is off. */
  readonly keepMs: number;
}

export interface Receipt {
  readonly status: number;
  readonly retryAfterMs: number | undefined;
}

/** The header holds seconds or a date. */
export function retryAfterMs(header = '', now = Date.now()): number | undefined {
  const ms = /^\d+$/.test(header) ? Number(header) * SECOND_MS : Date.parse(header) - now;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

/** Encrypts and posts one message. It follows no redirect, and reads no more than the headers. */
export async function post(
  { to, from, message, keepMs }: Letter,
  stop: AbortSignal,
): Promise<Receipt> {
  const { endpoint, p256dh, auth, contact } = to;
  const { generateRequestDetails } = await import('web-push');
  const { method, headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: { subject: contact, publicKey: from.public_key, privateKey: from.private_key },
      TTL: keepMs / SECOND_MS,
      urgency: 'high',
      // The service can read the topic, and an unlisted game is open to whoever has its id.
      topic: guestKeyOf(message.gameId).slice(0, 32),
    },
  );
  const sent = request(endpoint, { method, headers, signal: stop }).end(body);
  const timer = setTimeout(() => sent.destroy(new Error('It did not answer')), POST_TIMEOUT_MS);
  sent.on('close', () => clearTimeout(timer)).on('error', () => {});
  const [response]: IncomingMessage[] = await once(sent, 'response');
  response.resume();
  return {
    status: response.statusCode ?? 0,
    retryAfterMs: retryAfterMs(response.headers['retry-after']),
  };
}
