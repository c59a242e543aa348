import type { GameEvent, Seat } from '../protocol/events.ts';
import type { Action, Presence, ServerMessage } from '../protocol/messages.ts';
import { applyEvent, type GameRecord } from '../protocol/record.ts';
import type { Delivery, MoveOutbox } from './move-outbox.ts';
import { type Observable, observable } from './observable.ts';
import type { ServerLink } from './server-link.ts';

export interface OnlineGameState extends Delivery {
  readonly record?: GameRecord;
  readonly seat?: Seat;
  readonly presence?: Presence;
  readonly missing?: boolean;
}

/** One game as a client knows it: the server's log, plus at most one move on its way there. */
export class OnlineGame {
  readonly #state = observable<OnlineGameState>({});
  readonly state: Observable<OnlineGameState> = this.#state;
  #catchingUp = false;
  #background = false;
  /** The seat that the server has named on this connection. */
  #seat: Seat | undefined;

  constructor(
    readonly id: string,
    private readonly link: Pick<ServerLink, 'follow' | 'ask' | 'subscribe'>,
    private readonly outbox: MoveOutbox,
  ) {}

  /** `onEvent` hears what happens from now on, not the history. Returns how to stop. */
  open(onEvent?: (event: GameEvent, state: OnlineGameState) => void): () => void {
    this.#showDelivery();
    const stopDelivery = this.outbox.state.subscribe(() => this.#showDelivery());
    const stop = this.link.follow(
      () => {
        this.#seat = undefined;
        this.#catchUp();
      },
      (message) => {
        for (const event of this.#receive(message)) onEvent?.(event, this.state.getState());
      },
    );
    return () => {
      stop();
      stopDelivery();
      this.link.subscribe({ type: 'unwatch', gameId: this.id });
    };
  }

  /** It is sent again until the server has answered, even once the game is no longer open. */
  move(uci: string): void {
    this.outbox.send(this.id, { uci, seen: this.#seen });
  }

  /** While an open game is in the background, its player is sent notifications of it. */
  setBackground(background: boolean): void {
    if (background === this.#background) return;
    this.#background = background;
    this.#catchUp();
  }

  readonly dismissWithdrawn = (): void => this.outbox.dismissWithdrawn(this.id);

  /** Anything but a move is tried once, and rejects if it is refused or unanswered. */
  async act(action: Action): Promise<void> {
    await this.link.ask({ type: 'act', gameId: this.id, seen: this.#seen, action });
  }

  get #seen(): number {
    return this.state.getState().record?.seq ?? 0;
  }

  #showDelivery(): void {
    const { unsent, withdrawn } = this.outbox.state.getState()[this.id] ?? {};
    const shown = this.state.getState();
    if (unsent !== shown.unsent || withdrawn !== shown.withdrawn)
      this.#state.setState({ unsent, withdrawn });
  }

  #catchUp(): void {
    this.#catchingUp = true;
    const background = this.#background || undefined;
    this.link.subscribe({ type: 'watch', gameId: this.id, after: this.#seen, background }, () =>
      this.#state.setState({ missing: true }),
    );
  }

  /** Returns the events that are news. */
  #receive(message: ServerMessage): GameEvent[] {
    if (!('gameId' in message) || message.gameId !== this.id) return [];
    if (message.type === 'seat') this.#seat = message.seat;
    if (message.type === 'presence') this.#state.setState({ presence: message.presence });
    if (message.type !== 'events') return [];

    // A log that starts from the beginning replaces what is known.
    const known = message.events[0]?.seq === 1 ? undefined : this.state.getState().record;
    const seq = known?.seq ?? 0;
    const fresh = message.events.filter((event) => event.seq > seq);
    if (fresh.length > 0 && fresh[0].seq !== seq + 1) {
      if (!this.#catchingUp) this.#catchUp();
      return [];
    }
    this.#catchingUp = false;
    this.#state.setState({ record: fresh.reduce(applyEvent, known), seat: this.#seat });
    return known ? fresh : [];
  }
}
