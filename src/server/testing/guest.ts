import { once } from 'node:events';
import WebSocket from 'ws';
import { newSecret } from '../../client/identity.ts';
import { REPLIES, TOPICS } from '../../protocol/api.ts';
import type { Challenge, GameEvent, Seat } from '../../protocol/events.ts';
import {
  type Action,
  type ClientRequest,
  type MessageOf,
  type Presence,
  type ServerMessage,
  serverMessageSchema,
} from '../../protocol/messages.ts';
import { applyEvent, type GameRecord } from '../../protocol/record.ts';
import { PROTOCOL_VERSION, SOCKET_PATH } from '../../protocol/version.ts';
import { holdTo } from './answers.ts';

export const PLAIN_CHALLENGE: Challenge = {
  variant: 'raumschach',
  timing: { kind: 'none' },
  side: 'white',
  listed: false,
};

export class SocketClosed extends Error {}

export function openSocket(url: string, headers: Record<string, string> = {}): WebSocket {
  return new WebSocket(`${url.replace('http', 'ws')}/${SOCKET_PATH}`, { headers });
}

/** A client that keeps all it is sent, and checks every message against the protocol's schema. */
export class Guest {
  readonly messages: ServerMessage[] = [];
  events: GameEvent[] = [];
  gameId = '';
  record: GameRecord | undefined;
  seat: Seat | undefined;
  presence: Presence | undefined;
  closeCode: number | undefined;
  readonly #waiters = new Set<() => void>();
  #nextId = 0;

  constructor(
    readonly socket: WebSocket,
    readonly secret = newSecret(),
  ) {
    socket.on('message', (data) => this.#receive(serverMessageSchema.parse(JSON.parse(`${data}`))));
    socket.on('error', () => {});
    socket.on('close', (code) => {
      this.closeCode = code;
      this.#wake();
    });
  }

  /** Connected, but yet to say hello. */
  static async open(
    url: string,
    secret?: string,
    headers?: Record<string, string>,
  ): Promise<Guest> {
    const guest = new Guest(openSocket(url, headers), secret);
    await once(guest.socket, 'open');
    return guest;
  }

  static async connect(
    url: string,
    secret?: string,
    headers?: Record<string, string>,
  ): Promise<Guest> {
    const guest = await Guest.open(url, secret, headers);
    guest.send({ type: 'hello', version: PROTOCOL_VERSION, secret: guest.secret });
    await guest.until(() => guest.last('welcome'));
    return guest;
  }

  send(message: unknown): void {
    this.socket.send(JSON.stringify(message));
  }

  last<Type extends ServerMessage['type']>(type: Type): MessageOf<Type> | undefined {
    return this.messages.findLast((message): message is MessageOf<Type> => message.type === type);
  }

  /** Rejects with `SocketClosed` if the socket closes first. */
  until<Value>(probe: () => Value | undefined | false): Promise<Value> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const value = probe();
        if (!value && this.closeCode === undefined) return;
        this.#waiters.delete(check);
        if (value) resolve(value);
        else reject(new SocketClosed(this.last('refused')?.code ?? `${this.closeCode}`));
      };
      this.#waiters.add(check);
      check();
    });
  }

  async untilSeq(seq: number): Promise<void> {
    await this.until(() => this.events.length >= seq);
  }

  /** Resolves to `ok` or the refusal's code. */
  async ask(request: ClientRequest): Promise<string> {
    const id = this.#nextId++;
    this.send({ ...request, id });
    const answer = await this.until(() => this.messages.findLast((m) => 'id' in m && m.id === id));
    if (answer.type === 'ok' && answer.data !== undefined)
      holdTo(Object(REPLIES)[request.type], answer.data, request.type);
    return answer.type === 'refused' ? answer.code : answer.type;
  }

  async create(challenge: Partial<Challenge> = {}, name = 'Ada'): Promise<string> {
    const answer = await this.ask({
      type: 'create',
      challenge: { ...PLAIN_CHALLENGE, ...challenge },
      name,
    });
    const gameId = this.last('ok')?.gameId;
    if (answer !== 'ok' || !gameId) throw new Error(answer);
    await this.watch(gameId);
    return gameId;
  }

  watch(gameId: string, known: readonly GameEvent[] = []): Promise<string> {
    if (this.gameId) this.send({ type: 'unwatch', id: this.#nextId++ });
    this.gameId = gameId;
    this.events = [...known];
    this.record = known.reduce(applyEvent, undefined);
    return this.ask({ type: 'watch', gameId, after: known.length });
  }

  act(action: Action, seen = this.events.length): Promise<string> {
    return this.ask({ type: 'act', gameId: this.gameId, seen, action });
  }

  move(uci: string, seen?: number): Promise<string> {
    return this.act({ kind: 'move', uci }, seen);
  }

  async close(): Promise<void> {
    this.socket.close();
    await this.until(() => this.closeCode);
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'topic')
      holdTo(Object(TOPICS)[message.topic.split('/')[0]], message.data, message.topic);
    this.messages.push(message);
    if ('gameId' in message && message.gameId === this.gameId) {
      if (message.type === 'seat') this.seat = message.seat;
      if (message.type === 'presence') this.presence = message.presence;
      if (message.type === 'events') {
        // The fold throws on a gap or a repeat.
        this.record = message.events.reduce(applyEvent, this.record);
        this.events.push(...message.events);
      }
    }
    this.#wake();
  }

  #wake(): void {
    for (const check of [...this.#waiters]) check();
  }
}
