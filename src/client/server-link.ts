import type { ReplyOf } from '../protocol/api.ts';
import type { ClientRequest, MessageOf, Reach, ServerMessage } from '../protocol/messages.ts';
import { Refusal } from '../protocol/refusal.ts';
import { PROTOCOL_VERSION } from '../protocol/version.ts';
import type { Identity } from './identity.ts';
import { type Observable, observable } from './observable.ts';
import { readReply, readServerMessage } from './read-message.ts';
import type { Transport } from './transport.ts';
import { Wire } from './wire.ts';

/** It keeps trying while `connecting`, `offline` or `crowded`, and has given up in the last four. */
export type LinkStatus =
  | 'connecting'
  | 'online'
  | 'offline'
  | 'crowded'
  | 'turned-away'
  | 'no-server'
  | 'outdated'
  | 'closed';

export interface LinkState {
  readonly status: LinkStatus;
  readonly reach: Reach;
  /** The name of the account that the token belongs to. */
  readonly account?: string;
  readonly admin?: boolean;
  /** For a guest: the account that has taken over the seats that their secret held. */
  readonly signedUpAs?: string;
  /** Why the server has `turned-away` the client. */
  readonly refusal?: Refusal;
  /** Add it to a game time to get a time on the line of `Date.now()`. */
  readonly timeOffset: number;
  /** The game time at which clocks stand, while the server says that it has stopped them. */
  readonly pausedAt?: number;
}

/** The request got no answer, so it may or may not have been carried out. */
export class Disconnected extends Error {
  override readonly name = 'Disconnected';
}

const FINAL: readonly LinkStatus[] = ['turned-away', 'no-server', 'outdated', 'closed'];
const FIRST_RETRY_MS = 250;
// Short at first, as the player's clock may be running. After long downtime the server waits.
const QUICK_RETRIES = 200;
const QUICK_RETRY_MS = 1500;
const SLOW_RETRY_MS = 5000;
const ANSWER_SECONDS = 15;
const CLOCK_JITTER_MS = 100;

type Ok<Request extends ClientRequest> = MessageOf<'ok'> & { data: ReplyOf<Request['type']> };

interface Answer {
  seconds: number;
  resolve(message: MessageOf<'ok'>): void;
  reject(error: Error): void;
}

export function hasGivenUp(status: LinkStatus): boolean {
  return FINAL.includes(status);
}

export function isTemporary({ code }: Refusal): boolean {
  return code === 'unavailable' || code === 'too-fast';
}

/** One socket, which reconnects by itself. */
export class ServerLink {
  readonly #state = observable<LinkState>({ status: 'connecting', reach: {}, timeOffset: 0 });
  readonly state: Observable<LinkState> = this.#state;
  readonly #listeners = new Set<(message: ServerMessage) => void>();
  readonly #answers = new Map<number, Answer>();
  #wire: Wire | undefined;
  /** For the next attempt or, while clocks are paused, the next reading of the time. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #serverFound = false;
  #failures = 0;
  #nextId = 0;

  constructor(
    protected readonly transport: Transport,
    protected readonly identity: () => Identity,
  ) {
    void this.#connect();
  }

  /** Game time, in which clocks and events are measured. */
  now(): number {
    const { pausedAt, timeOffset } = this.state.getState();
    return pausedAt ?? Date.now() - timeOffset;
  }

  /** Calls `onOnline` now if connected, and after every reconnection. Returns how to stop. */
  follow(onOnline: () => void, onMessage: (message: ServerMessage) => void): () => void {
    const listener = (message: ServerMessage): void =>
      message.type === 'welcome' ? onOnline() : onMessage(message);
    this.#listeners.add(listener);
    if (this.#status === 'online') onOnline();
    return () => this.#listeners.delete(listener);
  }

  /** Rejects with a `Refusal`, or with `Disconnected`. */
  async ask<Request extends ClientRequest>(request: Request): Promise<Ok<Request>> {
    if (this.#status !== 'online') throw new Disconnected();
    const id = this.#nextId++;
    this.#wire?.send({ ...request, id });
    const ok = await new Promise<MessageOf<'ok'>>((resolve, reject) =>
      this.#answers.set(id, { resolve, reject, seconds: 0 }),
    );
    return { ...ok, data: readReply<Request['type']>(request.type, ok.data) };
  }

  /**
   * For subscriptions: if the server cannot serve one now, a new connection asks for all again.
   * Resolves to whether it was granted.
   */
  async subscribe(
    request: ClientRequest,
    onRefusal?: (refusal: Refusal) => void,
  ): Promise<boolean> {
    try {
      await this.ask(request);
      return true;
    } catch (error) {
      if (error instanceof Refusal && isTemporary(error)) this.#drop(QUICK_RETRY_MS);
      else if (error instanceof Refusal) onRefusal?.(error);
      return false;
    }
  }

  /** Connects afresh, as whoever the client now is. */
  reconnect(): void {
    this.#failures = 0;
    if (this.#status === 'turned-away') this.#state.setState({ status: 'connecting' });
    this.#drop();
  }

  /** The network or the tab is back, so waiting out the pause would be a waste. */
  hurry(): void {
    if (this.#status === 'offline' && !this.#wire) this.reconnect();
  }

  close(): void {
    this.#giveUp({ status: 'closed' });
  }

  get #status(): LinkStatus {
    return this.state.getState().status;
  }

  async #connect(): Promise<void> {
    try {
      this.#serverFound ||= await this.transport.hasServer();
    } catch {
      if (!this.#wire) this.#drop();
      return;
    }
    if (this.#wire || hasGivenUp(this.#status)) return;
    if (!this.#serverFound) return this.#giveUp({ status: 'no-server' });
    this.#wire = new Wire(this.transport.open(), {
      onOpen: () =>
        this.#wire?.send({ type: 'hello', version: PROTOCOL_VERSION, ...this.identity() }),
      onText: (text) => this.#receive(text),
      isWell: () => [...this.#answers.values()].every((each) => ++each.seconds < ANSWER_SECONDS),
      onLost: () => this.#drop(),
    });
  }

  #giveUp(state: Partial<LinkState>): void {
    this.#state.setState(state);
    this.#drop();
  }

  #drop(pauseMs?: number): void {
    clearTimeout(this.#timer);
    this.#wire?.close();
    this.#wire = undefined;
    for (const answer of this.#answers.values()) answer.reject(new Disconnected());
    this.#answers.clear();
    const { status, timeOffset, pausedAt } = this.state.getState();
    if (hasGivenUp(status)) return;
    // It may be only the way to the server that has failed, so the clocks must be taken to run.
    if (status !== 'crowded')
      this.#state.setState({
        status: 'offline',
        pausedAt: undefined,
        timeOffset: pausedAt === undefined ? timeOffset : Date.now() - pausedAt,
      });
    const patient = status === 'crowded' || this.#failures > QUICK_RETRIES;
    const backoff = patient
      ? SLOW_RETRY_MS
      : Math.min(QUICK_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures);
    this.#failures++;
    // Spread out, so that a restarted server is not met by everyone at once.
    const waitMs = (pauseMs ?? backoff) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => void this.#connect(), waitMs);
  }

  #receive(text: string): void {
    const message = readServerMessage(text);
    if (message === 'unreadable') this.#giveUp({ status: 'outdated' });
    if (typeof message === 'string') return;
    if (message.type === 'welcome' || message.type === 'pong') this.#setPause(message);
    if ('now' in message) this.#setTime(message.now);
    if (message.type === 'welcome') {
      this.#failures = 0;
      const { reach, account, admin, signedUpAs } = message;
      this.#state.setState({
        status: 'online',
        reach,
        account,
        admin,
        signedUpAs,
        refusal: undefined,
      });
    }
    if (message.type === 'ok' || message.type === 'refused') this.#answer(message);
    else for (const listener of [...this.#listeners]) listener(message);
  }

  #answer(message: MessageOf<'ok' | 'refused'>): void {
    const id = message.id ?? -1;
    const answer = this.#answers.get(id);
    this.#answers.delete(id);
    if (message.type === 'ok') answer?.resolve(message);
    else this.#refused(message, answer);
  }

  #refused(message: MessageOf<'refused'>, answer: Answer | undefined): void {
    const refusal = Object.assign(new Refusal(message.code), { message: message.message });
    // The database is away, so the clocks may have stopped.
    if (refusal.code === 'unavailable') this.#wire?.send({ type: 'ping' });
    if (answer) answer.reject(refusal);
    else if (refusal.code === 'too-many-connections') this.#state.setState({ status: 'crowded' });
    else if (refusal.code === 'wrong-version') this.#giveUp({ status: 'outdated' });
    else if (this.#status !== 'online' && !isTemporary(refusal) && refusal.code !== 'server-error')
      this.#giveUp({ status: 'turned-away', refusal });
  }

  #setPause({ now, pausedMs }: MessageOf<'welcome' | 'pong'>): void {
    clearTimeout(this.#timer);
    if (pausedMs !== undefined)
      this.#timer = setTimeout(() => this.#wire?.send({ type: 'ping' }), pausedMs);
    const pausedAt = pausedMs === undefined ? undefined : now;
    if (pausedAt !== this.state.getState().pausedAt)
      this.#state.setState({ pausedAt, timeOffset: Date.now() - now });
  }

  #setTime(gameTime: number): void {
    const timeOffset = Date.now() - gameTime;
    if (Math.abs(timeOffset - this.state.getState().timeOffset) > CLOCK_JITTER_MS)
      this.#state.setState({ timeOffset });
  }
}
