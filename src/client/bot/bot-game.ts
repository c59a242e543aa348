import { timeLeft } from '../../game/clock.ts';
import { resolveVariant } from '../../notation/rule-file/define.ts';
import type { Action } from '../../protocol/messages.ts';
import { type GameRecord, seatOfSide, sideOfSeat, turnOf } from '../../protocol/record.ts';
import { isClaimable, mayAbort } from '../../protocol/rights.ts';
import { opposite, type Side } from '../../rules/piece.ts';
import type { VariantLike } from '../../rules/variant.ts';
import type { Client } from '../client.ts';
import type { OnlineGame } from '../online-game.ts';

/** A game as a bot is asked about it. It can be handed to the engine's `search` as it is. */
export interface Turn {
  readonly gameId: string;
  /** The bot's side. */
  readonly side: Side;
  readonly variant: VariantLike;
  /** The first position, if not the start. */
  readonly fen?: string;
  /** In coordinate form. */
  readonly moves: readonly string[];
  /** As it stands whenever it is read. Only in a game on a clock. */
  readonly clock?: {
    readonly remainingMs: Readonly<Record<Side, number>>;
    readonly incrementMs: Readonly<Record<Side, number>>;
  };
}

export interface BotPlayer {
  /**
   * A legal move, in any readable form. If it throws or is illegal, the bot resigns. `signal` is
   * aborted when the answer is no longer wanted.
   */
  chooseMove(turn: Turn, signal: AbortSignal): string | Promise<string>;
  /** Default: never. */
  acceptsDraw?(turn: Turn): boolean | Promise<boolean>;
  /** Why the bot has resigned a game. Default: `console.error`. */
  onError?(error: unknown, gameId: string): void;
}

/** One game of a bot: it moves, answers offers, and ends a game that its opponent has left. */
export class BotGame {
  readonly #game: OnlineGame;
  readonly #stops: (() => void)[];
  /** `position` is the number of the event that brought it about. */
  #thinking: { readonly position: number; readonly controller: AbortController } | undefined;
  #acting = false;
  #failed = false;

  constructor(
    private readonly client: Client,
    gameId: string,
    private readonly player: BotPlayer,
  ) {
    this.#game = client.game(gameId);
    this.#stops = [this.#game.state.subscribe(() => this.review()), this.#game.open()];
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.#thinking?.controller.abort();
    this.#game.dismissWithdrawn();
  }

  /** Does what is due. Whatever was not confirmed is due again at the next call. */
  review(): void {
    const { record, seat, withdrawn } = this.#game.state.getState();
    const side = record && seat && sideOfSeat(record, seat);
    if (record?.status !== 'playing' || !side) return;
    if (withdrawn) {
      if (withdrawn.code === 'illegal-move' || withdrawn.code === 'bad-message')
        this.#fail(new Error(`The move "${withdrawn.uci}" is not legal`));
      this.#thinking?.controller.abort();
      this.#thinking = undefined;
      this.#game.dismissWithdrawn();
      return;
    }
    const action = this.#acting ? undefined : this.#dueAction(record, side);
    if (action) void this.#act(action, record, side);
    if (this.#thinking?.position === record.positionSince.seq) return;
    this.#thinking?.controller.abort();
    // After a restore, the same position may ask for a move again.
    this.#thinking = undefined;
    if (turnOf(record) === side && !this.#failed) void this.#move(record, side);
  }

  async #move(record: GameRecord, side: Side): Promise<void> {
    const controller = new AbortController();
    this.#thinking = { position: record.positionSince.seq, controller };
    try {
      const move = await this.player.chooseMove(this.#turn(record, side), controller.signal);
      if (!controller.signal.aborted) this.#game.move(move);
    } catch (error) {
      if (!controller.signal.aborted) this.#fail(error);
    }
  }

  async #act(action: Action | 'answer-draw', record: GameRecord, side: Side): Promise<void> {
    this.#acting = true;
    if (action === 'answer-draw') await this.#answerDraw(record, side);
    else await this.#game.act(action).catch(() => {});
    this.#acting = false;
  }

  #dueAction(record: GameRecord, side: Side): Action | 'answer-draw' | undefined {
    if (this.#failed) return { kind: mayAbort(record) ? 'abort' : 'resign' };
    const opponent = opposite(side);
    if (record.offers.takeback?.side === opponent) return { kind: 'accept', offer: 'takeback' };
    if (record.offers.draw?.side === opponent) return 'answer-draw';
    const claimAt = this.#game.state.getState().presence?.[seatOfSide(record, opponent)].claimAt;
    if (claimAt === undefined || this.client.now() < claimAt) return undefined;
    if (isClaimable(record)) return { kind: 'claim-win' };
    return record.challenge.timing.kind === 'clock' && mayAbort(record)
      ? { kind: 'abort' }
      : undefined;
  }

  async #answerDraw(record: GameRecord, side: Side): Promise<void> {
    let agrees = false;
    try {
      agrees = (await this.player.acceptsDraw?.(this.#turn(record, side))) ?? false;
    } catch (error) {
      this.#fail(error);
    }
    await this.#game.act({ kind: agrees ? 'accept' : 'decline', offer: 'draw' }).catch(() => {});
  }

  #turn({ challenge, moves, clock }: GameRecord, side: Side): Turn {
    const { variant, fen, timing } = challenge;
    const left = (of: Side): number => (clock ? timeLeft(clock, of, this.client.now()) : 0);
    return {
      gameId: this.#game.id,
      side,
      variant: typeof variant === 'string' ? variant : resolveVariant(variant),
      fen,
      moves: moves.map(({ uci }) => uci),
      get clock() {
        if (timing.kind !== 'clock') return undefined;
        return {
          remainingMs: { white: left('white'), black: left('black') },
          incrementMs: { white: timing.incrementMs, black: timing.incrementMs },
        };
      },
    };
  }

  #fail(error: unknown): void {
    if (!this.#failed) (this.player.onError ?? console.error)(error, this.#game.id);
    this.#failed = true;
  }
}
