import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';

type Socket = Pick<WebSocket, 'bufferedAmount' | 'readyState' | 'OPEN' | 'send' | 'terminate'>;
type Stream = Pick<Writable, 'cork' | 'uncork' | 'writableCorked'>;

const uncork = (stream: Stream): void => stream.uncork();

/** Sends to a socket for as long as its reader keeps up, and drops it when it does not. */
export class Outbox {
  /** A long game's log is one message, and even a good reader needs a while for it. */
  #largestUnread = 0;

  constructor(
    private readonly socket: Socket,
    private readonly stream: Stream,
    private readonly unreadBytes: number,
  ) {}

  send(json: string): void {
    // A move's event, list entry and answer leave in one write: the writes are what costs most.
    if (!this.stream.writableCorked) {
      if (!this.keepsUp()) return;
      this.stream.cork();
      process.nextTick(uncork, this.stream);
    }
    this.#largestUnread = Math.max(this.#largestUnread, Buffer.byteLength(json));
    this.socket.send(json);
  }

  keepsUp(): boolean {
    const { socket } = this;
    if (socket.bufferedAmount === 0) this.#largestUnread = 0;
    if (socket.bufferedAmount > this.unreadBytes + this.#largestUnread) socket.terminate();
    return socket.readyState === socket.OPEN;
  }
}
