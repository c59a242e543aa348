import { Refusal, type RefusalCode } from '../protocol/refusal.ts';
import { observable } from './observable.ts';
import { isTemporary, type ServerLink } from './server-link.ts';

const RESEND_MS = 1000;

export interface UnsentMove {
  readonly uci: string;
  /** The last event that the player had seen. */
  readonly seen: number;
}

export type UnsentMoves = Partial<Record<string, UnsentMove>>;

/** Where unconfirmed moves wait, by game. One that outlasts the program has them sent next time. */
export interface UnsentStore {
  get(): UnsentMoves;
  update(change: (moves: UnsentMoves) => UnsentMoves): void;
}

export interface Delivery {
  /** The player's move, until the server has answered for it. */
  readonly unsent?: UnsentMove;
  /** A move that the server refused, and why. */
  readonly withdrawn?: { readonly uci: string; readonly code: RefusalCode };
}

/**
 * Sends each move until the server has answered for it, whether or not its game is on screen.
 * Sending one twice is safe: the server knows it by `seen`, and counts it once.
 */
export class MoveOutbox {
  /** By game. */
  readonly state = observable<Partial<Record<string, Delivery>>>({});

  constructor(
    private readonly link: Pick<ServerLink, 'follow' | 'ask'>,
    private readonly store: UnsentStore | undefined,
  ) {
    this.#load();
    link.follow(
      () => {
        // Another tab may have left a move behind.
        this.#load();
        for (const gameId of Object.keys(this.state.getState())) void this.#deliver(gameId);
      },
      () => {},
    );
  }

  send(gameId: string, unsent: UnsentMove): void {
    this.#set(gameId, { unsent });
    void this.#deliver(gameId);
  }

  dismissWithdrawn(gameId: string): void {
    this.state.setState({ [gameId]: { unsent: this.#unsent(gameId) } });
  }

  #unsent(gameId: string): UnsentMove | undefined {
    return this.state.getState()[gameId]?.unsent;
  }

  #load(): void {
    for (const [gameId, unsent] of Object.entries(this.store?.get() ?? {}))
      if (unsent && !this.#unsent(gameId)) this.state.setState({ [gameId]: { unsent } });
  }

  async #deliver(gameId: string): Promise<void> {
    const unsent = this.#unsent(gameId);
    if (!unsent) return;
    const { uci, seen } = unsent;
    let withdrawn: Delivery['withdrawn'];
    try {
      await this.link.ask({ type: 'act', gameId, seen, action: { kind: 'move', uci } });
    } catch (error) {
      // Without an answer, the next connection sends it again.
      if (!(error instanceof Refusal)) return;
      if (isTemporary(error)) return void setTimeout(() => void this.#deliver(gameId), RESEND_MS);
      withdrawn = { uci, code: error.code };
    }
    if (this.#unsent(gameId) === unsent) this.#set(gameId, withdrawn && { withdrawn });
  }

  #set(gameId: string, delivery: Delivery | undefined): void {
    this.store?.update((moves) => ({ ...moves, [gameId]: delivery?.unsent }));
    this.state.setState({ [gameId]: delivery });
    // A bot plays games without end, and must not keep a key for each.
    if (!delivery) delete this.state.getState()[gameId];
  }
}
