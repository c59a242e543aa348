import { AWARDED, type Pairing, type Score } from '../../protocol/club/tournament.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { GameSummary } from '../../protocol/summary.ts';
import { holdOpenAccount } from '../accounts/index.ts';
import { logAct } from '../club/index.ts';
import {
  eraseTournamentName,
  type FinishedGame,
  type Games,
  holdResults,
  type Player,
} from '../games/index.ts';
import { keysOf, type Platform, type Principal, type Transaction } from '../platform/index.ts';
import { ratingOf } from '../ratings/index.ts';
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

export type Change = (state: TournamentState) => TournamentState;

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
    return this.platform.storage.write(async (transaction) => {
      const gone = new Refusal('no-such-player', 'that account is gone');
      if (admittedKey) await holdOpenAccount(transaction, admittedKey, gone);
      return this.#apply(transaction, id, change);
    });
  }

  /** An admin may at any time, and its organiser before round 1. Games in play are called off. */
  async remove(id: string, by: Principal): Promise<void> {
    const { storage } = this.platform;
    const gameIds = await storage.write(async (transaction) => {
      // A result must not find the tournament half gone.
      await holdResults(transaction);
      const { organiserKey, rounds, settings } = await lockTournament(transaction, id);
      const isOwn = keysOf(by).includes(organiserKey) && rounds.length === 0;
      if (!isOwn && !by.admin)
        throw new Refusal('not-yours', 'an admin, or the organiser before round 1');
      for (const { gameId, score } of rounds.at(-1)?.pairings ?? [])
        if (gameId && !score) await this.games.stopGame(transaction, gameId);
      await deleteTournament(transaction, id);
      const concerning = { key: organiserKey, detail: settings.name };
      if (!isOwn) await logAct(transaction, by.key, 'remove-tournament', concerning);
      return rounds.flatMap(({ pairings }) => pairings.flatMap(({ gameId }) => gameId ?? []));
    });
    await eraseTournamentName(storage, gameIds);
  }

  takeOver(id: string, { key }: Principal): Promise<TournamentState> {
    return this.platform.storage.write(async (transaction) => {
      const before = await lockTournament(transaction, id);
      if (before.organiserKey === key) return before;
      const state = await this.#apply(transaction, id, () => ({ ...before, organiserKey: key }));
      const concerning = { key: before.organiserKey, detail: before.settings.name };
      await logAct(transaction, key, 'take-over', concerning);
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

  async #score(transaction: Transaction, { summary }: FinishedGame): Promise<void> {
    const { id, tournament } = summary;
    if (!tournament || !(await findTournament(transaction, tournament.id))) return;
    const score = scoreOf(summary);
    await this.#apply(transaction, tournament.id, (state) => withGameScored(state, id, score));
  }

  async #apply(transaction: Transaction, id: string, change: Change): Promise<TournamentState> {
    const before = await lockTournament(transaction, id);
    let state = change(before);
    if (state === before) return state;
    for (const { gameId, score } of boardsCutShort(before, state))
      if (gameId && score) await this.games.stopGame(transaction, gameId, AWARDED[score]);
    if (state.rounds.length > before.rounds.length) state = await this.#seat(transaction, state);
    state = settled(state, Math.ceil(this.platform.time.now()));
    await saveTournament(transaction, state, before);
    return state;
  }

  async #seat(transaction: Transaction, state: TournamentState): Promise<TournamentState> {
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
