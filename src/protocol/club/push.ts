import * as z from 'zod/mini';
import { plain, upTo } from '../schema.ts';

const base64url = (bytes: number): z.ZodMiniString<string> =>
  z.string().check(z.regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`)));

export const endpointSchema = z.object({ endpoint: plain(2000) });

/** A browser's `PushSubscription` as JSON, and the language to write in. */
export const subscriptionSchema = z.extend(endpointSchema, {
  keys: z.object({ p256dh: base64url(65), auth: base64url(16) }),
  language: z.optional(upTo(35)),
});
export type Subscription = z.infer<typeof subscriptionSchema>;

/** What the service worker is sent. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly language: string;
  /** The next message about this game replaces this one. */
  readonly gameId: string;
  /** Relative to the app. */
  readonly url: string;
  /** How many games wait for the player. */
  readonly waiting: number;
}
