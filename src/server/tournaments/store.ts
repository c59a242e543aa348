import type { TournamentListing } from '../../protocol/club/tournament.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type Db, fairShare, type Transaction } from '../platform/index.ts';
import { silencedIn, type TournamentState } from './state.ts';

const LIST_LENGTH = 50;
/** The newest so many compete for the public list. */
const CLAIMS = 2000;

/** An admin may have removed it, and left its games. */
export async function findTournament(db: Db, id: string): Promise<TournamentState | undefined> {
  const row = await db.one('tournaments', { id });
  if (!row) return undefined;
  const stored = JSON.parse(row.state);
  if (stored.version > 1) return stored;
  return { ...stored, version: 2, plainTieBreaks: stored.status === 'finished' || undefined };
}

export async function loadTournament(db: Db, id: string): Promise<TournamentState> {
  const state = await findTournament(db, id);
  if (!state) throw new Refusal('no-such-tournament');
  return state;
}

/** Every change starts here, so that changes on any instance follow one another. */
export async function lockTournament(
  transaction: Transaction,
  id: string,
): Promise<TournamentState> {
  await transaction.lock(`tournament ${id}`);
  return loadTournament(transaction, id);
}

function membersOf({ organiserKey, entrants }: TournamentState): string[] {
  return [organiserKey, ...entrants.map(({ key }) => key)];
}

export async function saveTournament(
  transaction: Transaction,
  state: TournamentState,
  before?: TournamentState,
): Promise<void> {
  const { id, settings, status, date, entrants, rounds } = state;
  const players = entrants.filter((entrant) => entrant.status === 'active').length;
  await transaction.upsert('tournaments', ['id'], {
    id,
    status,
    listed: settings.listed ? 1 : 0,
    created_wall: date,
    origin: state.origin ?? null,
    next_round_at: state.nextRoundAt ?? null,
    listing: JSON.stringify({ id, settings, status, date, players, round: rounds.length }),
    state: JSON.stringify(state),
  });
  const known = new Set(before && membersOf(before));
  const newcomers = membersOf(state).filter((key) => !known.has(key));
  const members = newcomers.map((player_key) => ({ player_key, tournament_id: id }));
  await transaction.upsert('tournament_members', ['player_key', 'tournament_id'], members);
  await transaction.publish(`tournament/${id}`);
  if (!before || `${silencedIn(before)}` === `${silencedIn(state)}`) return;
  await transaction.publish(`chat/tournament/${id}`);
  for (const { gameId } of rounds.at(-1)?.pairings ?? [])
    if (gameId) await transaction.publish(`chat/game/${gameId}`);
}

export async function deleteTournament(transaction: Transaction, id: string): Promise<void> {
  await transaction.delete('tournaments', { id });
  await transaction.delete('tournament_members', { tournament_id: id });
  await transaction.publish(`tournament/${id}`);
}

/** In a fixed order, in which they can also be locked. */
export async function tournamentIdsOf(db: Db, key: string): Promise<string[]> {
  const rows = await db.all('tournament_members', { player_key: key }, 'tournament_id');
  return rows.map((row) => row.tournament_id);
}

/** The newest listed tournaments and the newest of one's own, those that go on first. */
export async function listTournaments(
  db: Db,
  ownKeys: readonly string[],
): Promise<TournamentListing[]> {
  const newest = db
    .selectFrom('tournaments')
    .select(['id', 'listing'])
    .orderBy('created_wall', 'desc')
    .limit(LIST_LENGTH);
  const memberships = db.selectFrom('tournament_members').where('player_key', 'in', ownKeys);
  const own = await newest.where('id', 'in', memberships.select('tournament_id')).execute();
  const claims = db
    .selectFrom('tournaments')
    .select(['id', 'origin', 'id as owner', 'created_wall'])
    .where('listed', '=', 1)
    .orderBy('created_wall', 'desc')
    .limit(CLAIMS);
  const shown = await fairShare(db, claims, LIST_LENGTH, 'newest');
  const listed = shown.length > 0 ? await newest.where('id', 'in', shown).execute() : [];
  const others = listed.filter(({ id }) => !own.some((row) => row.id === id));
  const isOver = ({ status }: TournamentListing): number => Number(status === 'finished');
  return [...own, ...others]
    .map((row, index) => ({ ...JSON.parse(row.listing), own: index < own.length }))
    .sort((a, b) => isOver(a) - isOver(b) || b.date - a.date);
}

export async function dueTournaments(db: Db, now: number): Promise<string[]> {
  const due = db.selectFrom('tournaments').select('id').where('next_round_at', '<=', now);
  return (await due.execute()).map(({ id }) => id);
}
