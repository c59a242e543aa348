import * as z from 'zod/mini';
import { newSecret } from '../../../client/identity.ts';
import { SECRET_PATTERN } from '../../../protocol/terms.ts';
import { defineStore } from '../../kit/storage/versioned.ts';

const secretSchema = z.string().check(z.regex(SECRET_PATTERN));
const identitySchema = z.object({ name: z.string(), secret: secretSchema });
const schema = z.object({
  name: z.string(),
  /** Made on the first visit to a server. Whoever has it holds this guest's seats. */
  secret: z.optional(secretSchema),
  hasPlayed: z.boolean(),
  /** Who this browser was before it took over another guest, whose seats it holds too. */
  former: z.array(identitySchema),
});

export type Identity = z.infer<typeof identitySchema>;
type Guest = z.infer<typeof schema>;

function become(guest: Guest, next: Identity, alsoKeep: readonly Identity[] = []): Guest {
  const { name, secret, hasPlayed } = guest;
  const kept = [...guest.former, ...alsoKeep, ...(secret && hasPlayed ? [{ name, secret }] : [])];
  const former = new Map(kept.map((identity) => [identity.secret, identity]));
  former.delete(next.secret);
  return { ...next, hasPlayed: true, former: [...former.values()] };
}

export const guestStore = defineStore<Guest>({
  name: 'online-guest',
  scope: 'secret',
  version: 1,
  schema,
  initial: { name: '', hasPlayed: false, former: [] },
  merge: (current, { name, secret, hasPlayed, former }) =>
    secret && hasPlayed ? become(current, { name, secret }, former) : current,
});

export function adoptIdentity(identity: Identity): void {
  guestStore.update((guest) => become(guest, identity));
}

export function ownSecret(): string {
  const fresh = newSecret();
  guestStore.update((guest) => (guest.secret ? guest : { ...guest, secret: fresh }));
  return guestStore.get().secret ?? fresh;
}

export function playAs(name: string): void {
  guestStore.patch({ name, hasPlayed: true });
}

export function untilPlayedOnline(): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => void (guestStore.get().hasPlayed && resolve());
    guestStore.subscribe(check);
    check();
  });
}
