import { AWARDED, type Pairing, type Score } from '../../protocol/club/tournament.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { GameSummary } from '../../protocol/summary.ts';
import { holdOpenAccount } from '../accounts/directory.ts';
import { logAct } from '../club/log.ts';
import type { Player } from '../games/admission.ts';
import type { FinishedGame } from '../games/finished.ts';
import type { Games } from '../games/games.ts';
import { eraseTournamentName } from '../games/holding.ts';
import type { Platform } from '../platform/platform.ts';
import { keysOf, type Principal } from '../platform/principal.ts';
import type { Db } from '../platform/storage/schema.ts';
import { ratingOf } from '../ratings/ledger.ts';
import {
  activeSeeds,
  settled,
  type TournamentState,
  withGameScored,
  withNextRound,
} from './state.ts';
import {
  deleteTournament,
  dueTournaments,
  findTournament,
  lockTournament,
  saveTournament,
} from './store.ts';

type Change = (state: TournamentState) => TournamentState;

function scoreOf({ result }: GameSummary): Score {
  if (result?.cause === 'no-show') {
    if (!result.awarded) return '-/-';
    return result.awarded === 'white' ? '+/-' : '-/+';
  }
  if (!result?.winner) return '1/2-1/2';
  return result.winner === 'white' ? '1-0' : '0-1';
}

/** The boards in play that the organiser has now scored. Their games end, and stay unrated. */
function boardsCutShort(before: TournamentState, after: TournamentState): Pairing[] {
  const round = before.rounds.length - 1;
  return (after.rounds[round]?.pairings ?? []).filter(
    ({ corrected }, board) => corrected && !before.rounds[round].pairings[board].score,
  );
}

/** Carries out changes. Each is committed with the games that it starts or stops, or not at all. */
export class Director {
  constructor(
    private readonly platform: Platform,
    private readonly games: Games,
  ) {
    games.onFinished((transaction, game) => this.#score(transaction, game));
  }

  /** `admittedKey` is whom the change lets in: their account cannot close or go meanwhile. */
  change(id: string, change: Change, admittedKey?: string): Promise<TournamentState> {
    const { storage } = this.platform;
    return storage.write(async (transaction) => {
      if (admittedKey)
        await holdOpenAccount(storage, transaction, admittedKey).catch((error) => {
          throw error instanceof Refusal
            ? new Refusal('no-such-player', 'that account is gone')
            : error;
        });
      return this.#apply(transaction, id, change);
    });
  }

  /** An admin may at any time, and its organiser before round 1. Games in play are called off. */
  async remove(id: string, by: Principal): Promise<void> {
    const { storage } = this.platform;
    const gameIds = await storage.write(async (transaction) => {
      // Results are scored under this lock, and must not find the tournament half gone.
      await storage.lock(transaction, 'finished');
      const { organiserKey, rounds, settings } = await lockTournament(storage, transaction, id);
      const isOwn = keysOf(by).includes(organiserKey) && rounds.length === 0;
      if (!isOwn && !by.admin)
        throw new Refusal('not-yours', 'an admin, or the organiser before round 1');
      for (const { gameId, score } of rounds.at(-1)?.pairings ?? [])
        if (gameId && !score) await this.games.stopGame(transaction, gameId);
      await deleteTournament(storage, transaction, id);
      const concerning = { key: organiserKey, detail: settings.name };
      if (!isOwn) await logAct(storage, transaction, by.key, 'remove-tournament', concerning);
      return rounds.flatMap(({ pairings }) => pairings.flatMap(({ gameId }) => gameId ?? []));
    });
    await eraseTournamentName(storage, gameIds);
  }

  takeOver(id: string, { key }: Principal): Promise<TournamentState> {
    const { storage } = this.platform;
    return storage.write(async (transaction) => {
      const before = await lockTournament(storage, transaction, id);
      if (before.organiserKey === key) return before;
      const state = await this.#apply(transaction, id, () => ({ ...before, organiserKey: key }));
      const concerning = { key: before.organiserKey, detail: before.settings.name };
      await logAct(storage, transaction, key, 'take-over', concerning);
      return state;
    });
  }

  async startDueRounds(): Promise<void> {
    const { storage, time } = this.platform;
    for (const id of await dueTournaments(storage.db, time.now()))
      await this.change(id, (state) => {
        // Another instance may have been first, or the host may have closed a player's account.
        if (state.nextRoundAt === undefined || state.nextRoundAt > time.now()) return state;
        return activeSeeds(state).length < 2 ? { ...state } : withNextRound(state);
      });
  }

  async #score(transaction: Db, { summary }: FinishedGame): Promise<void> {
    const { id, tournament } = summary;
    if (!tournament || !(await findTournament(transaction, tournament.id))) return;
    const score = scoreOf(summary);
    await this.#apply(transaction, tournament.id, (state) => withGameScored(state, id, score));
  }

  async #apply(transaction: Db, id: string, change: Change): Promise<TournamentState> {
    const { storage, time } = this.platform;
    const before = await lockTournament(storage, transaction, id);
    let state = change(before);
    if (state === before) return state;
    for (const { gameId, score } of boardsCutShort(before, state))
      if (gameId && score) await this.games.stopGame(transaction, gameId, AWARDED[score]);
    if (state.rounds.length > before.rounds.length) state = await this.#seat(transaction, state);
    state = settled(state, Math.ceil(time.now()));
    await saveTournament(storage, transaction, state, before);
    return state;
  }

  async #seat(transaction: Db, state: TournamentState): Promise<TournamentState> {
    const { id, settings, entrants, rounds } = state;
    const { name, variant, timing, listed, rated, aids, noShowMs } = settings;
    // With days for each move, the first move has them too.
    const firstMoveMs = timing.kind === 'clock' ? noShowMs : undefined;
    const tournament = { id, name, round: rounds.length, firstMoveMs };
    const terms = { variant, timing, listed, rated, aids, tournament };
    const playerOf = async (entrant: number): Promise<Player> => {
      const { key, name, account, bot } = entrants[entrant];
      const rating = rated ? await ratingOf(transaction, key, variant) : undefined;
      return { key, name, account, bot, rating };
    };
    const round = rounds[rounds.length - 1];
    const pairings: Pairing[] = [];
    for (const pairing of round.pairings) {
      const seats = { white: await playerOf(pairing.white), black: await playerOf(pairing.black) };
      const gameId = pairing.score
        ? undefined
        : await this.games.startGame(transaction, { ...seats, terms });
      pairings.push({ ...pairing, gameId });
    }
    return { ...state, rounds: rounds.with(-1, { ...round, pairings }) };
  }
}
