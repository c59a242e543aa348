import { createStore } from 'zustand';
import type { GameEvent, Seat } from '../../../../protocol/events.ts';
import type { Action, Presence, ServerMessage } from '../../../../protocol/messages.ts';
import { applyEvent, type GameRecord } from '../../../../protocol/record.ts';
import { Refusal, type RefusalCode } from '../../../../protocol/refusal.ts';
import type { ServerLink } from '../link/server-link.ts';
import { type UnsentMove, unsentStore } from './unsent-store.ts';

const RESEND_MS = 1000;

export interface OnlineGameState {
  readonly record?: GameRecord;
  readonly seat?: Seat;
  readonly presence?: Presence;
  /** The player's move, until the server has answered for it. */
  readonly unsent?: UnsentMove;
  /** A move that the server refused, and why. */
  readonly withdrawn?: { readonly uci: string; readonly code: RefusalCode };
  readonly missing?: boolean;
}

type Link = Pick<ServerLink, 'follow' | 'ask' | 'subscribe'>;

/** One game as this tab knows it: the server's log, plus at most one move on its way there. */
export class OnlineGame {
  readonly state = createStore<OnlineGameState>(() => ({}));
  #resend: ReturnType<typeof setTimeout> | undefined;
  #catchingUp = false;
  /** The seat that the server has named since the last request to watch. */
  #seat: Seat | undefined;

  constructor(
    readonly id: string,
    private readonly link: Link,
  ) {}

  /** `onEvent` hears what happens from now on, not the history. Returns how to stop. */
  open(onEvent: (event: GameEvent, state: OnlineGameState) => void): () => void {
    this.state.setState({ unsent: unsentStore.get()[this.id] });
    const stop = this.link.follow(
      () => {
        this.#catchUp();
        void this.#deliver();
      },
      (message) => {
        const news = this.#receive(message);
        for (const event of news) onEvent(event, this.state.getState());
      },
    );
    return () => {
      stop();
      clearTimeout(this.#resend);
      this.link.subscribe({ type: 'unwatch' });
    };
  }

  move(uci: string): void {
    this.#setUnsent({ uci, seen: this.#seen });
    this.dismissWithdrawn();
    void this.#deliver();
  }

  readonly dismissWithdrawn = (): void => this.state.setState({ withdrawn: undefined });

  /** Anything but a move is tried once, and rejects if it is refused or unanswered. */
  async act(action: Action): Promise<void> {
    await this.link.ask({ type: 'act', gameId: this.id, seen: this.#seen, action });
  }

  get #seen(): number {
    return this.state.getState().record?.seq ?? 0;
  }

  #catchUp(): void {
    this.#catchingUp = true;
    this.#seat = undefined;
    this.link.subscribe({ type: 'watch', gameId: this.id, after: this.#seen }, () =>
      this.state.setState({ missing: true }),
    );
  }

  /** Sending a move twice is safe: the server knows it by `seen`, and counts it once. */
  async #deliver(): Promise<void> {
    clearTimeout(this.#resend);
    const { unsent } = this.state.getState();
    if (!unsent) return;
    const { uci, seen } = unsent;
    try {
      await this.link.ask({ type: 'act', gameId: this.id, seen, action: { kind: 'move', uci } });
    } catch (error) {
      // Without an answer, the next connection sends it again.
      if (!(error instanceof Refusal)) return;
      if (error.code === 'unavailable' || error.code === 'too-fast') {
        this.#resend = setTimeout(() => void this.#deliver(), RESEND_MS);
        return;
      }
      this.state.setState({ withdrawn: { uci, code: error.code } });
    }
    if (this.state.getState().unsent === unsent) this.#setUnsent(undefined);
  }

  #setUnsent(unsent: UnsentMove | undefined): void {
    this.state.setState({ unsent });
    unsentStore.update((moves) => ({ ...moves, [this.id]: unsent }));
  }

  /** Returns the events that are news. */
  #receive(message: ServerMessage): GameEvent[] {
    if (!('gameId' in message) || message.gameId !== this.id) return [];
    if (message.type === 'seat') this.#seat = message.seat;
    if (message.type === 'presence') this.state.setState({ presence: message.presence });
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
    this.state.setState({ record: fresh.reduce(applyEvent, known), seat: this.#seat });
    return known ? fresh : [];
  }
}
