import * as z from 'zod/mini';
import { create } from 'zustand';
import { defineStore } from '../../kit/storage/versioned.ts';

const schema = z.object({ name: z.string(), token: z.string() });

type Session = z.infer<typeof schema>;

const sessionStore = defineStore<Session | null>({
  name: 'session',
  scope: 'browser',
  version: 1,
  schema: z.nullable(schema),
  initial: null,
});

/** Where Triagonal 0.2 kept it. */
const EARLIER_KEY = 'triagonal-session';
try {
  sessionStore.set(schema.parse(JSON.parse(localStorage.getItem(EARLIER_KEY) ?? '')));
  localStorage.removeItem(EARLIER_KEY);
} catch {
  // There is none, or nothing can be stored.
}

const current = (): Session | undefined => sessionStore.get() ?? undefined;

/** The account that this browser is signed in to, in every tab. */
export const useSession = create(current);

sessionStore.subscribe(() => useSession.setState(current(), true));

export function setSession(session: Session | undefined): void {
  if (session) sessionStore.set(session);
  else sessionStore.erase();
}
