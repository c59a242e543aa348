import type { ClientMessage } from '../protocol/messages.ts';

/** As much of a WebSocket as is needed. The browser's fits, and so does that of `ws`. */
export interface Socket {
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  send(text: string): void;
  close(): void;
}

const PING_AFTER_SECONDS = 5;
const DEAD_AFTER_SECONDS = 8;

export interface WireListener {
  onOpen(): void;
  onText(text: string): void;
  /** Every second: false if the connection should be given up. */
  isWell(): boolean;
  onLost(): void;
}

/** One connection. It can die without closing, as when a phone changes networks. */
export class Wire {
  readonly #timer: ReturnType<typeof setInterval>;
  #listener: WireListener | undefined;
  #open = false;
  // Counted rather than timed, since a tab in the background gets its timers late.
  #quietSeconds = 0;

  constructor(
    private readonly socket: Socket,
    listener: WireListener,
  ) {
    this.#listener = listener;
    socket.addEventListener('open', () => {
      this.#open = true;
      this.#listener?.onOpen();
    });
    socket.addEventListener('message', ({ data }) => {
      this.#quietSeconds = 0;
      this.#listener?.onText(String(data));
    });
    // An error is always followed by `close`.
    socket.addEventListener('error', () => {});
    socket.addEventListener('close', () => this.#listener?.onLost());
    this.#timer = setInterval(() => this.#check(), 1000);
  }

  send(message: ClientMessage): void {
    if (this.#open) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    clearInterval(this.#timer);
    this.#listener = undefined;
    this.#open = false;
    this.socket.close();
  }

  #check(): void {
    this.#quietSeconds++;
    if (this.#quietSeconds >= DEAD_AFTER_SECONDS || !this.#listener?.isWell())
      this.#listener?.onLost();
    else if (this.#quietSeconds === PING_AFTER_SECONDS) this.send({ type: 'ping' });
  }
}
