import type { Encounter, Person } from '../../protocol/club/moderation.ts';
import { otherSeat } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { accountWithKey, openAccountNamed } from '../accounts/index.ts';
import { lineWithId, voiceIn } from '../chat/index.ts';
import { seatOf, storedGames } from '../games/index.ts';
import { type Db, keysOf, type Principal } from '../platform/index.ts';

export interface Met {
  /** Missing if the asker only watched a game. */
  readonly other?: { readonly key: string; readonly name: string };
  /** How the asker was called there. */
  readonly ownName?: string;
  readonly quote?: string;
}

async function metInGame(db: Db, id: string, principal: Principal): Promise<Met> {
  const game = await storedGames(db).knownHead(id);
  const { names } = game.summary;
  const own = seatOf(game.keys, principal);
  // Of a challenge that nobody has accepted, only its maker can be meant.
  if (!own && names.joiner !== undefined) return {};
  const seat = otherSeat(own ?? 'joiner');
  const [key, name] = [game.keys[seat], names[seat]];
  return { other: key && name ? { key, name } : undefined, ownName: own && names[own] };
}

async function metInChat(db: Db, id: string, principal: Principal): Promise<Met> {
  const { room, author_key: key, name, text } = await lineWithId(db, id);
  return { other: { key, name }, ownName: (await voiceIn(db, room, principal)).name, quote: text };
}

/** Who is behind a name, a line or a game. Keys never leave the server, so players point at these. */
export async function whoWasMet(
  db: Db,
  { kind, id }: Encounter,
  principal: Principal,
): Promise<Met> {
  const met: Met =
    kind === 'name'
      ? { other: await openAccountNamed(db, id) }
      : await (kind === 'line' ? metInChat : metInGame)(db, id, principal);
  if (met.other && keysOf(principal).includes(met.other.key))
    throw new Refusal('no-such-player', 'that is you');
  return met;
}

/** An account by its name today, and a guest by the one that was noted. */
export async function personWith(db: Db, key: string, noted: string): Promise<Person> {
  const account = await accountWithKey(db, key);
  return {
    name: account?.name ?? noted,
    account: Boolean(account && account.status !== 'deleted'),
  };
}
