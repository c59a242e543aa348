import { otherSeat } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { seatOf, storedGames } from '../games/index.ts';
import { type Db, keysOf, type Principal } from '../platform/index.ts';
import { entrantOf, findTournament, loadTournament, silencedIn } from '../tournaments/index.ts';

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
  const { summary, keys } = await storedGames(db).knownHead(id);
  const { names, badges, tournament } = summary;
  const seat = seatOf(keys, principal);
  if (!seat || names.joiner === undefined) throw new Refusal('not-a-player');
  const event = tournament && (await findTournament(db, tournament.id));
  return {
    key: keys[seat] as string,
    name: names[seat] as string,
    account: badges?.[seat]?.account ?? false,
    opponentKey: keys[otherSeat(seat)],
    silencedKeys: event ? silencedIn(event) : [],
  };
}

/** A game's room admits its two players, and a tournament's its entrants and organiser. */
export function voiceIn(db: Db, room: string, principal: Principal): Promise<Voice> {
  const [, kind, id] = /^(game|tournament)\/(.*)$/.exec(room) ?? [];
  if (!kind) throw new Refusal('no-such-topic');
  return (kind === 'game' ? voiceInGame : voiceInTournament)(db, id, principal);
}
