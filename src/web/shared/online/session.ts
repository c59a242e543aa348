import * as z from 'zod/mini';
import { create } from 'zustand';

/** Outside the app's stores, so that a backup file signs nobody in. */
const KEY = 'triagonal-session';
const schema = z.object({ version: z.literal(1), name: z.string(), token: z.string() });

type Session = Omit<z.infer<typeof schema>, 'version'>;

function stored(): Session | undefined {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}

/** The account that this browser is signed in to, in every tab. */
export const useSession = create<Session | undefined>(stored);

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key === KEY || key === null) useSession.setState(stored(), true);
});

export function setSession(session: Session | undefined): void {
  useSession.setState(session, true);
  try {
    if (session) localStorage.setItem(KEY, JSON.stringify({ version: 1, ...session }));
    else localStorage.removeItem(KEY);
  } catch {
    // Where nothing can be stored, the session lasts as long as the tab.
  }
}
