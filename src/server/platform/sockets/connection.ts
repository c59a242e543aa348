import type { WebSocket } from 'ws';
import type { ClientRequest, Reach, ServerMessage } from '../../../protocol/messages.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { SECOND_MS } from '../../../protocol/terms.ts';
import type { Hub } from '../../games/hub.ts';
import { guestKeyOf } from '../ids.ts';
import { Outbox } from './outbox.ts';
import { readMessage } from './read-message.ts';
import { Session } from './session.ts';
import { TokenBucket } from './token-bucket.ts';

const POLICY_VIOLATION = 1008;
const SERVICE_RESTART = 1012;

export interface ConnectionContext {
  readonly hub: Hub;
  readonly reach: Reach;
  mayCreate(): boolean;
}

/** One socket: its limits, its greeting, and its requests, which are answered in order. */
export class Connection {
  readonly #rate: TokenBucket;
  readonly #outbox: Outbox;
  #session: Session | undefined;
  #queue: Promise<void> = Promise.resolve();
  #backlog = 0;
  #excess = 0;
  #silent = false;
  #closing = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly context: ConnectionContext,
  ) {
    const { messageBurst, messagesPerSecond, unreadBytes } = context.hub.limits;
    this.#outbox = new Outbox(socket, unreadBytes);
    this.#rate = new TokenBucket(messageBurst, SECOND_MS / messagesPerSecond);
    socket.on('message', (data) => this.#receive(data.toString()));
    socket.on('ping', (data) => {
      // Answered here rather than by ws, so that pings obey the limits too.
      if (!this.#rate.take()) socket.terminate();
      else if (this.#outbox.keepsUp()) socket.pong(data);
    });
    socket.on('pong', () => {
      if (this.#session) this.#silent = false;
    });
    socket.on('close', () => {
      this.#queue = this.#queue.then(() => this.#session?.end());
    });
  }

  /** Called at intervals: drops a socket that has not said hello or answered the last ping. */
  probe(): void {
    if (this.#silent) this.socket.terminate();
    else this.socket.ping();
    this.#silent = true;
  }

  turnAway(refusal: Refusal, id?: number): void {
    this.#refuse(refusal, id);
    this.#closing = true;
    this.socket.close(POLICY_VIOLATION, refusal.code);
  }

  /** Answers what has been asked, then tells the client to come back. */
  async shutDown(): Promise<void> {
    this.#closing = true;
    await this.#queue;
    this.#session?.end();
    this.socket.close(SERVICE_RESTART);
  }

  #receive(text: string): void {
    if (this.#closing) return;
    const { hub } = this.context;
    const { id, message } = readMessage(text);
    if (this.#rate.full) this.#excess = 0;
    if (!this.#rate.take() || this.#backlog >= hub.limits.messageBurst) {
      const refusal = new Refusal(
        'too-fast',
        `the limit is ${hub.limits.messagesPerSecond} a second`,
      );
      if (++this.#excess > hub.limits.messageBurst) this.turnAway(refusal, id);
      else this.#refuse(refusal, id);
    } else if (message instanceof Refusal) {
      if (this.#session) this.#refuse(message, id);
      else this.turnAway(message, id);
    } else if (message.type === 'hello' && !this.#session) {
      this.#greet(message.secret);
    } else if (message.type === 'hello' || !this.#session) {
      this.turnAway(new Refusal('hello-first'), id);
    } else if (message.type === 'ping') {
      this.#send({ type: 'pong', now: hub.time.now() });
    } else {
      const session = this.#session;
      this.#backlog++;
      this.#queue = this.#queue.then(() => this.#answer(session, message, message.id));
    }
  }

  #greet(secret: string): void {
    const { hub, reach, mayCreate } = this.context;
    const client = {
      guestKey: guestKeyOf(secret),
      sendText: (json: string) => this.#outbox.send(json),
    };
    this.#session = new Session(hub, client, mayCreate);
    this.#silent = false;
    this.#send({ type: 'welcome', now: hub.time.now(), reach });
  }

  async #answer(session: Session, request: ClientRequest, id: number): Promise<void> {
    try {
      this.#send({ type: 'ok', id, gameId: await session.handle(request) });
    } catch (error) {
      if (!(error instanceof Refusal)) this.context.hub.onFailure(error);
      this.#refuse(error instanceof Refusal ? error : new Refusal('unavailable'), id);
    }
    this.#backlog--;
  }

  #refuse({ code, message }: Refusal, id: number | undefined): void {
    this.#send({ type: 'refused', id, code, message });
  }

  #send(message: ServerMessage): void {
    this.#outbox.send(JSON.stringify(message));
  }
}
