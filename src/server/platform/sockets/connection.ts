import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Hello, Reach, ServerMessage } from '../../../protocol/messages.ts';
import { ignoreRefusal, Refusal } from '../../../protocol/refusal.ts';
import { SECOND_MS } from '../../../protocol/terms.ts';
import { type Client, keysOf, type Principal } from '../client.ts';
import { Allowance } from '../limiter.ts';
import type { Platform } from '../platform.ts';
import { Outbox } from './outbox.ts';
import { Pulse } from './pulse.ts';
import type { Incoming, Request } from './read-message.ts';

const POLICY_VIOLATION = 1008;
const SERVICE_RESTART = 1012;

/** One socket: its limits, its greeting, and its requests, which are answered in order. */
export class Connection implements Client {
  /** Known once the hello is answered, before which no subject sees the connection. */
  principal!: Principal;
  readonly #rate: Allowance;
  readonly #outbox: Outbox;
  readonly #pulse: Pulse;
  #hello: Hello | undefined;
  #isClient = false;
  #queue: Promise<void> = Promise.resolve();
  #backlog = 0;
  #excess = 0;
  #closing = false;

  constructor(
    private readonly socket: WebSocket,
    stream: Writable,
    private readonly platform: Platform,
    readonly address: string,
    private readonly reach: Reach,
    private readonly read: (text: string) => Incoming,
  ) {
    const { messageBurst, messagesPerSecond, unreadBytes } = platform.limits;
    this.#outbox = new Outbox(socket, stream, unreadBytes);
    this.#pulse = new Pulse(socket);
    this.#rate = new Allowance({
      most: messageBurst,
      withinMs: (messageBurst / messagesPerSecond) * SECOND_MS,
    });
    socket.on('message', (data) => this.#receive(data.toString()));
    socket.on('ping', (data) => {
      // Answered here rather than by ws, so that pings obey the limits too.
      if (!this.#rate.take()) socket.terminate();
      else if (this.#outbox.keepsUp()) socket.pong(data);
    });
    socket.on('pong', () => {
      if (this.#hello) this.#pulse.ponged();
    });
    socket.on('close', () => {
      this.#queue = this.#queue.then(() => this.#end());
    });
  }

  get roundTripMs(): number {
    return this.#pulse.roundTripMs;
  }

  sendText(json: string): void {
    this.#outbox.send(json);
  }

  /** Called at intervals: drops a socket that has not said hello or answered the last ping. */
  probe(): void {
    this.#pulse.probe();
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
    this.#end();
    this.socket.close(SERVICE_RESTART);
  }

  /** A greeting that is under way may rest on what has just changed, so it is waited for. */
  shutDownIfHolding(key: string): void {
    const check = (): void => {
      if (this.#isClient && keysOf(this.principal).includes(key)) void this.shutDown();
    };
    if (this.#isClient) check();
    else void this.#queue.then(check);
  }

  /** Has the client come back if its token no longer makes it who it was. */
  async checkToken(): Promise<void> {
    const { principal } = this;
    if (this.#hello?.token === undefined || !this.#isClient) return;
    const now = await this.platform.identify(this.#hello).catch(ignoreRefusal);
    const isSame = now?.key === principal.key && now.account === principal.account;
    if (!isSame || now.admin !== principal.admin) await this.shutDown();
  }

  #receive(text: string): void {
    if (this.#closing) return;
    const { limits, time } = this.platform;
    const { id, message } = this.read(text);
    if (this.#hello) this.#pulse.heard();
    if (this.#rate.whole) this.#excess = 0;
    if (!this.#rate.take() || this.#backlog >= limits.messageBurst) {
      const refusal = new Refusal('too-fast', `the limit is ${limits.messagesPerSecond} a second`);
      if (++this.#excess > limits.messageBurst) this.turnAway(refusal, id);
      else this.#refuse(refusal, id);
    } else if (message instanceof Refusal) {
      if (this.#hello) this.#refuse(message, id);
      else this.turnAway(message, id);
    } else if (message.type === 'hello' && !this.#hello) {
      this.#hello = message;
      this.#queue = this.#greet(message);
    } else if (message.type === 'hello' || !this.#hello) {
      this.turnAway(new Refusal('hello-first'), id);
    } else if (message.type === 'ping') {
      this.#send({ type: 'pong', ...time.reading() });
    } else {
      this.#backlog++;
      this.#queue = this.#queue.then(() => this.#answer(message));
    }
  }

  async #greet(hello: Hello): Promise<void> {
    const { platform, reach } = this;
    try {
      this.principal = await platform.identify(hello);
      this.#isClient = true;
      const { account, admin, signedUpAs } = this.principal;
      this.#send({
        type: 'welcome',
        ...platform.time.reading(),
        reach,
        account,
        admin,
        signedUpAs,
      });
      this.#pulse.ping();
    } catch (error) {
      this.turnAway(platform.report(error));
    }
  }

  async #answer({ id, answer }: Request): Promise<void> {
    if (!this.#isClient) return;
    try {
      this.#send({ type: 'ok', id, ...(await answer(this)) });
    } catch (error) {
      this.#refuse(this.platform.report(error), id);
    }
    this.#backlog--;
  }

  #end(): void {
    if (!this.#isClient) return;
    this.#isClient = false;
    for (const subject of this.platform.subjects) subject.onDisconnect?.(this);
  }

  #refuse({ code, message }: Refusal, id: number | undefined): void {
    this.#send({ type: 'refused', id, code, message });
  }

  #send(message: ServerMessage): void {
    this.sendText(JSON.stringify(message));
  }
}
