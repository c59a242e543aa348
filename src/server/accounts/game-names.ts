import { NO_NAME } from '../../protocol/club/terms.ts';
import type { GameEvent, Seat } from '../../protocol/events.ts';
import type { GameSummary } from '../../protocol/summary.ts';
import { selectHeads, toHead } from '../games/store/heads.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';

/** A new name reaches only the seats that were taken as the account; `NO_NAME` reaches all. */
export function isMisnamed(summary: GameSummary, seat: Seat, name: string): boolean {
  const shown = summary.names[seat] ?? summary.invitee;
  const asAccount = summary.badges?.[seat]?.account || summary.names[seat] === undefined;
  return shown !== undefined && shown !== name && Boolean(asAccount || name === NO_NAME);
}

function renamedEvent(event: GameEvent, seat: Seat, name: string): GameEvent {
  if (event.type === (seat === 'creator' ? 'created' : 'joined'))
    return { ...event, name, ...(name === NO_NAME && { badge: undefined }) };
  if (event.type !== 'created' || event.challenge.invitee === undefined) return event;
  return { ...event, challenge: { ...event.challenge, invitee: name } };
}

function renamedSummary(summary: GameSummary, seat: Seat, name: string): GameSummary {
  const { names, badges, invitee } = summary;
  return {
    ...summary,
    names: { ...names, [seat]: names[seat] && name },
    badges: name === NO_NAME ? { ...badges, [seat]: undefined } : badges,
    invitee: seat === 'joiner' ? invitee && name : invitee,
  };
}

/** Rewrites one name in a game that is over. This is the only change that a stored log ever sees. */
export async function renameSeat(
  storage: Storage,
  transaction: Db,
  summary: GameSummary,
  seat: Seat,
  name: string,
): Promise<GameSummary> {
  const { id } = summary;
  const opening = transaction.selectFrom('events').select('body').where('game_id', '=', id);
  for (const { body } of await opening.where('seq', '<=', 2).execute()) {
    const event = renamedEvent(JSON.parse(body), seat, name);
    const row = transaction.updateTable('events').set({ body: JSON.stringify(event) });
    await row.where('game_id', '=', id).where('seq', '=', event.seq).execute();
  }
  const renamed = renamedSummary(summary, seat, name);
  const game = transaction.updateTable('games').set({ summary: JSON.stringify(renamed) });
  await game.where('id', '=', id).execute();
  await storage.announce(transaction, { about: 'rewritten', id });
  return renamed;
}

export async function seatsOf(db: Db, key: string): Promise<[GameSummary, Seat][]> {
  const rows = await selectHeads(db)
    .where((is) => is.or([is('creator_key', '=', key), is('joiner_key', '=', key)]))
    .orderBy('id')
    .execute();
  return rows.map((row) => [toHead(row).summary, row.creator_key === key ? 'creator' : 'joiner']);
}

/** A game in play is left to its players, and gets the name when it ends. */
export async function renameInGames(
  storage: Storage,
  transaction: Db,
  key: string,
  name: string,
): Promise<void> {
  // Games that end from here on are seen to by the subject's listener, which holds this lock.
  await storage.lock(transaction, 'finished');
  for (const [summary, seat] of await seatsOf(transaction, key))
    if (summary.status === 'over' && isMisnamed(summary, seat, name))
      await renameSeat(storage, transaction, summary, seat, name);
}
