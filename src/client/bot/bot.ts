import type { Challenge } from '../../protocol/events.ts';
import type { Action, OwnGame } from '../../protocol/messages.ts';
import { sideOfSeat } from '../../protocol/record.ts';
import { Refusal, type RefusalCode } from '../../protocol/refusal.ts';
import { SECOND_MS } from '../../protocol/terms.ts';
import type { Client } from '../client.ts';
import { failureOf } from '../connect.ts';
import { hasGivenUp, isTemporary } from '../server-link.ts';
import { BotGame, type BotPlayer } from './bot-game.ts';

const RETRY_MS = 5 * SECOND_MS;
const MOST_SLOW_GAMES = 200;
const SLOW_GAMES_AT_ONCE = 2;
const PASSING_REFUSALS: readonly RefusalCode[] = ['server-busy', 'too-many-games', 'server-error'];

export interface BotOptions extends BotPlayer {
  /** An account plays under its own name instead. */
  readonly name: string;
  /** Kept open in the lobby. Without one, the bot plays only by invitation and in tournaments. */
  readonly challenge?: Pick<Challenge, 'variant' | 'timing'> &
    Partial<Pick<Challenge, 'side' | 'fen' | 'rated' | 'aids'>>;
  /** With this many games on a clock it takes on no more. Default 4. Slower games take turns. */
  readonly mostGames?: number;
  /** Whether to accept a challenge that names the bot's account. Default: any. */
  accepts?(invitation: OwnGame): boolean;
  onGameStart?(game: OwnGame): void;
  onGameEnd?(game: OwnGame): void;
  /** Withdraws the challenge and ends the bot. Its games wait for it, with their clocks running. */
  readonly signal?: AbortSignal;
}

type Terms = Pick<OwnGame, 'variant' | 'timing' | 'rated' | 'aids'> &
  Partial<Pick<OwnGame, 'side'>>;

const isOwnChallenge = ({ status, seat }: OwnGame): boolean =>
  status === 'open' && seat === 'creator';

function isOfferedRematch(game: OwnGame): boolean {
  const by = game.offers?.rematch;
  return by !== undefined && by !== sideOfSeat(game, game.seat);
}

const isOnClock = ({ timing }: Pick<OwnGame, 'timing'>): boolean => timing.kind === 'clock';

/** In a game without a clock, the opponent may be gone for days, or for good. */
function awaitsBot(game: OwnGame): boolean {
  const side = sideOfSeat(game, game.seat);
  return game.turn === side || Object.values(game.offers ?? {}).some((by) => by !== side);
}

function hasTerms(game: OwnGame, wanted: BotOptions['challenge']): boolean {
  const termsOf = ({ variant, timing, side = 'random', rated, aids }: Terms): string =>
    JSON.stringify([variant, Object.entries(timing).sort(), side, rated, aids]);
  return (
    !!wanted && !wanted.fen && !game.customStart && game.listed && termsOf(game) === termsOf(wanted)
  );
}

/** Works from the list of its games alone, so that it goes on after any break as if there was none. */
class Bot {
  readonly #playing = new Map<string, OwnGame>();
  /** Those on a clock, and a few of the others in which something is due. */
  readonly #attended = new Map<string, BotGame>();
  #games: OwnGame[] | undefined;
  #challengeId: string | undefined;
  #asking: Promise<void> | undefined;
  #waitUntil = 0;

  constructor(
    private readonly client: Client,
    private readonly options: BotOptions,
    private readonly fail: (error: unknown) => void,
  ) {}

  update(games: OwnGame[]): void {
    this.#games = games;
    const listed = new Set(games.map(({ id }) => id));
    // The server may have gone back to a backup from before they began.
    const gone = [...this.#playing.values()]
      .filter(({ id }) => !listed.has(id))
      .map((game): OwnGame => ({ ...game, status: 'over', result: { reason: 'aborted' } }));
    for (const game of [...games, ...gone]) {
      const isPlaying = game.status === 'playing';
      const wasPlaying = this.#playing.has(game.id);
      if (isPlaying) this.#playing.set(game.id, game);
      else this.#playing.delete(game.id);
      if (!isPlaying || !(isOnClock(game) || awaitsBot(game))) {
        this.#attended.get(game.id)?.close();
        this.#attended.delete(game.id);
      }
      if (isPlaying && !wasPlaying) this.options.onGameStart?.(game);
      if (wasPlaying && !isPlaying) this.options.onGameEnd?.(game);
    }
    this.#attendGames();
    this.#arrangeGames();
  }

  tick(): void {
    for (const game of this.#attended.values()) game.review();
    this.#arrangeGames();
  }

  async stop(): Promise<void> {
    for (const game of this.#attended.values()) game.close();
    await this.#asking;
    const gameId = this.#challengeId;
    if (gameId && !this.#playing.has(gameId))
      await this.#act({ id: gameId, seq: 1 }, { kind: 'abort' }).catch(() => {});
  }

  #attendGames(): void {
    const games = [...this.#playing.values()];
    let slow = games.filter((game) => !isOnClock(game) && this.#attended.has(game.id)).length;
    for (const game of games) {
      if (this.#attended.has(game.id)) continue;
      if (isOnClock(game) || (awaitsBot(game) && slow++ < SLOW_GAMES_AT_ONCE))
        this.#attended.set(game.id, new BotGame(this.client, game.id, this.options));
    }
  }

  #hasRoomFor(next: Pick<OwnGame, 'timing'>): boolean {
    const alike = [...this.#playing.values()].filter((game) => isOnClock(game) === isOnClock(next));
    return alike.length < (isOnClock(next) ? (this.options.mostGames ?? 4) : MOST_SLOW_GAMES);
  }

  #arrangeGames(): void {
    if (this.#asking || Date.now() < this.#waitUntil) return;
    this.#asking = this.#nextRequest(this.#games)
      ?.catch(() => {
        this.#waitUntil = Date.now() + RETRY_MS;
      })
      .finally(() => {
        this.#asking = undefined;
      });
  }

  #nextRequest(games: OwnGame[] | undefined): Promise<void> | undefined {
    if (!games || this.client.state.getState().status !== 'online') return undefined;
    const { name, challenge, accepts = () => true } = this.options;
    const hasRoom = challenge !== undefined && this.#hasRoomFor(challenge);
    const challenges = games.filter(isOwnChallenge).sort((a, b) => (a.id < b.id ? -1 : 1));
    // Another run of this bot, earlier or on another instance of the server, may have posted one.
    const kept = challenges.find(
      (game) => game.id === this.#challengeId || hasTerms(game, challenge),
    );
    this.#challengeId = kept?.id ?? this.#challengeId;
    const unwanted = challenges.find((game) => game !== kept || !hasRoom);
    if (unwanted) return this.#act(unwanted, { kind: 'abort' });
    const rematch = games.find(isOfferedRematch);
    if (rematch) {
      const yes = this.#hasRoomFor(rematch) && ({ kind: 'accept', offer: 'rematch' } as const);
      return this.#agreeOrNot(rematch, yes, { kind: 'decline', offer: 'rematch' });
    }
    const invitation = games.find(({ status, seat }) => status === 'open' && seat === 'joiner');
    if (invitation) {
      const isWelcome = this.#hasRoomFor(invitation) && accepts(invitation);
      return this.#agreeOrNot(invitation, isWelcome && { kind: 'join', name }, { kind: 'abort' });
    }
    return hasRoom && challenges.length === 0 ? this.#post() : undefined;
  }

  /** An agreement that the server refuses must not be tried for ever. */
  #agreeOrNot(game: OwnGame, yes: Action | false, no: Action): Promise<void> {
    return yes ? this.#act(game, yes).catch(() => this.#act(game, no)) : this.#act(game, no);
  }

  #post(): Promise<void> | undefined {
    const { name, challenge } = this.options;
    if (!challenge) return undefined;
    return this.client
      .ask({ type: 'create', name, challenge: { side: 'random', ...challenge, listed: true } })
      .then(
        ({ gameId }) => {
          this.#challengeId = gameId;
        },
        (error) => {
          const isFinal =
            error instanceof Refusal &&
            !isTemporary(error) &&
            !PASSING_REFUSALS.includes(error.code);
          if (isFinal) this.fail(error);
          throw error;
        },
      );
  }

  async #act({ id, seq }: Pick<OwnGame, 'id' | 'seq'>, action: Action): Promise<void> {
    await this.client.ask({ type: 'act', gameId: id, seen: seq, action });
  }
}

/**
 * Plays all of the client's games until `signal` is aborted, and then closes the client. Rejects if
 * the server turns the bot away, or refuses its challenge for good.
 */
export async function runBot(client: Client, options: BotOptions): Promise<void> {
  let bot: Bot | undefined;
  const stops: (() => void)[] = [];
  try {
    await new Promise<void>((resolve, reject) => {
      const running = new Bot(client, options, reject);
      bot = running;
      const timer = setInterval(() => running.tick(), SECOND_MS);
      stops.push(
        () => clearInterval(timer),
        client.ownGames((games) => running.update(Object.values(games))),
        client.state.subscribe((state) => {
          if (state.status === 'closed') resolve();
          else if (hasGivenUp(state.status)) reject(failureOf(state));
        }),
      );
      if (options.signal?.aborted) resolve();
      options.signal?.addEventListener('abort', () => resolve());
    });
  } finally {
    for (const stop of stops) stop();
    await bot?.stop();
    client.close();
  }
}
