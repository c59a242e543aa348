import { createStore } from 'zustand';
import {
  type ClientMessage,
  type ClientRequest,
  type MessageOf,
  type Reach,
  type ServerMessage,
  serverMessageSchema,
} from '../../../../protocol/messages.ts';
import { Refusal } from '../../../../protocol/refusal.ts';
import { PROTOCOL_VERSION } from '../../../../protocol/version.ts';

/** The last two are final: the page is on a static host, or is older than the server. */
export type LinkStatus = 'connecting' | 'online' | 'offline' | 'crowded' | 'no-server' | 'outdated';

export interface LinkState {
  readonly status: LinkStatus;
  readonly reach: Reach;
  /** Add it to a game time to get a time on the line of `Date.now()`. */
  readonly timeOffset: number;
}

export interface Transport {
  /** False if whatever serves the page is not a Triagonal server. Throws if there is no answer. */
  hasServer(): Promise<boolean>;
  open(): WebSocket;
  secret(): string;
}

/** The request got no answer, so it may or may not have been carried out. */
export class Disconnected extends Error {}

const PING_MS = 4000;
const FIRST_RETRY_MS = 250;
// Short at first, as the player's clock may be running; a server that stays away is left in peace.
const QUICK_RETRIES = 60;
const QUICK_RETRY_MS = 1500;
const SLOW_RETRY_MS = 10_000;
const CLOCK_JITTER_MS = 100;

interface Answer {
  resolve(message: MessageOf<'ok'>): void;
  reject(error: Error): void;
}

/** The tab's one socket, which reconnects by itself. After each `welcome`, subscribe again. */
export class ServerLink {
  readonly state = createStore<LinkState>(() => ({
    status: 'connecting',
    reach: {},
    timeOffset: 0,
  }));
  readonly #listeners = new Set<(message: ServerMessage) => void>();
  readonly #answers = new Map<number, Answer>();
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #serverFound = false;
  #heard = false;
  #failures = 0;
  #nextId = 0;

  constructor(private readonly transport: Transport) {
    void this.#connect();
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
  ask(request: ClientRequest): Promise<MessageOf<'ok'>> {
    if (this.#status !== 'online') return Promise.reject(new Disconnected());
    const id = this.#nextId++;
    this.#send({ ...request, id });
    return new Promise((resolve, reject) => this.#answers.set(id, { resolve, reject }));
  }

  /** For subscriptions: if the server cannot serve one now, a new connection asks for all again. */
  subscribe(request: ClientRequest, onRefusal?: (refusal: Refusal) => void): void {
    this.ask(request).catch((error) => {
      if (!(error instanceof Refusal)) return;
      if (error.code === 'unavailable' || error.code === 'too-fast') this.#drop(QUICK_RETRY_MS);
      else onRefusal?.(error);
    });
  }

  reconnect(): void {
    this.#failures = 0;
    this.#drop();
  }

  /** The network or the tab is back, so waiting out the pause would be a waste. */
  hurry(): void {
    if (this.#status === 'offline' && !this.#socket) this.reconnect();
  }

  get #status(): LinkStatus {
    return this.state.getState().status;
  }

  async #connect(): Promise<void> {
    try {
      this.#serverFound ||= await this.transport.hasServer();
    } catch {
      return this.#drop();
    }
    if (!this.#serverFound) return this.state.setState({ status: 'no-server' });
    if (this.#socket) return;
    const socket = this.transport.open();
    this.#socket = socket;
    socket.onopen = () =>
      this.#send({ type: 'hello', version: PROTOCOL_VERSION, secret: this.transport.secret() });
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#drop();
    this.#heard = true;
    this.#keepAlive();
  }

  /** A socket can die without closing, as when a phone changes networks. */
  #keepAlive(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (!this.#heard) return this.#drop();
      this.#heard = false;
      if (this.#status === 'online') this.#send({ type: 'ping' });
      this.#keepAlive();
    }, PING_MS);
  }

  #drop(pauseMs?: number): void {
    clearTimeout(this.#timer);
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    for (const answer of this.#answers.values()) answer.reject(new Disconnected());
    this.#answers.clear();
    if (this.#status === 'outdated' || this.#status === 'no-server') return;
    if (this.#status !== 'crowded') this.state.setState({ status: 'offline' });
    const patient = this.#status === 'crowded' || this.#failures > QUICK_RETRIES;
    const backoff = patient
      ? SLOW_RETRY_MS
      : Math.min(QUICK_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures);
    this.#failures++;
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#timer = setTimeout(
      () => void this.#connect(),
      (pauseMs ?? backoff) * (0.5 + Math.random() / 2),
    );
  }

  #send(message: ClientMessage): void {
    this.#socket?.send(JSON.stringify(message));
  }

  #receive(text: string): void {
    this.#heard = true;
    const { data: message } = serverMessageSchema.safeParse(JSON.parse(text));
    if (!message || (message.type === 'refused' && message.code === 'wrong-version')) {
      this.state.setState({ status: 'outdated' });
      this.#drop();
      return;
    }
    if ('now' in message) this.#setTime(message.now);
    if (message.type === 'welcome') {
      this.#failures = 0;
      this.state.setState({ status: 'online', reach: message.reach });
    }
    if (message.type === 'ok' || message.type === 'refused') this.#answer(message);
    else for (const listener of [...this.#listeners]) listener(message);
  }

  #answer(message: MessageOf<'ok' | 'refused'>): void {
    const id = message.id ?? -1;
    const answer = this.#answers.get(id);
    this.#answers.delete(id);
    if (message.type === 'ok') answer?.resolve(message);
    else if (message.code === 'too-many-connections') this.state.setState({ status: 'crowded' });
    else answer?.reject(new Refusal(message.code));
  }

  #setTime(gameTime: number): void {
    const timeOffset = Date.now() - gameTime;
    if (Math.abs(timeOffset - this.state.getState().timeOffset) > CLOCK_JITTER_MS)
      this.state.setState({ timeOffset });
  }
}
