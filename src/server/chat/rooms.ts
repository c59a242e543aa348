import { Refusal } from '../../protocol/refusal.ts';
import { GAME_ID_PATTERN } from '../../protocol/terms.ts';
import { storedGames } from '../games/stored.ts';
import { keysOf, type Principal } from '../platform/principal.ts';
import type { Db } from '../platform/storage/schema.ts';
import { entrantOf } from '../tournaments/entries.ts';
import { silencedIn } from '../tournaments/state.ts';
import { findTournament, loadTournament } from '../tournaments/store.ts';

/** A principal's place in a room. */
export interface Voice {
  readonly key: string;
  readonly name: string;
  readonly account: boolean;
  /** Whom the organiser has silenced or removed. What they said is hidden too. */
  readonly silencedKeys: readonly string[];
  readonly organiserKey?: string;
  readonly opponentKey?: string;
}

async function voiceInTournament(db: Db, id: string, principal: Principal): Promise<Voice> {
  const state = await loadTournament(db, id);
  const keys = keysOf(principal);
  const entrant = state.entrants[entrantOf(state, keys) ?? -1];
  const room = { silencedKeys: silencedIn(state), organiserKey: state.organiserKey };
  if (entrant && entrant.status !== 'removed') return { ...entrant, ...room };
  if (!keys.includes(state.organiserKey)) throw new Refusal('not-yours', 'enter the tournament');
  const account = principal.key === state.organiserKey ? principal.account : undefined;
  return { key: state.organiserKey, name: account ?? '', account: account !== undefined, ...room };
}

async function voiceInGame(db: Db, id: string, principal: Principal): Promise<Voice> {
  const game = GAME_ID_PATTERN.test(id) ? await storedGames(db).head(id) : undefined;
  if (!game) throw new Refusal('no-such-game');
  const { names, badges, tournament } = game.summary;
  const key = keysOf(principal).find(
    (own) => own === game.keys.creator || own === game.keys.joiner,
  );
  if (key === undefined || names.joiner === undefined) throw new Refusal('not-a-player');
  const seat = key === game.keys.creator ? 'creator' : 'joiner';
  const event = tournament && (await findTournament(db, tournament.id));
  return {
    key,
    name: names[seat] as string,
    account: badges?.[seat]?.account ?? false,
    opponentKey: (seat === 'creator' ? game.keys.joiner : game.keys.creator) ?? undefined,
    silencedKeys: event ? silencedIn(event) : [],
  };
}

/** A game's room admits its two players, and a tournament's its entrants and organiser. */
export function voiceIn(db: Db, room: string, principal: Principal): Promise<Voice> {
  const [, kind, id] = /^(game|tournament)\/(.*)$/.exec(room) ?? [];
  if (!kind) throw new Refusal('no-such-topic');
  return (kind === 'game' ? voiceInGame : voiceInTournament)(db, id, principal);
}
