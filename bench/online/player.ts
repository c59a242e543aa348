import { newSecret } from '../../src/client/identity.ts';
import type { ClientRequest, ServerMessage } from '../../src/protocol/messages.ts';
import { PROTOCOL_VERSION } from '../../src/protocol/version.ts';
import { LeanSocket, type SocketListener } from './lean-socket.ts';

const NEEDED = /^\{"type":"(events|ok|refused)"/;

interface Question {
  readonly id: number;
  settle(answer: ServerMessage | undefined): void;
}

/** A client that does as little as it can, since it shares the machine with the server. */
export class Player implements SocketListener {
  /** By game. */
  readonly onEvent = new Map<string, (seq: number) => void>();
  readonly #socket: LeanSocket;
  /** Not a map, whose discarded tables would keep their entries until a full collection. */
  readonly #questions: Question[] = [];
  #nextId = 0;
  #onHandshakeEnd: (() => void) | undefined;

  private constructor(url: string, address: string) {
    this.#socket = new LeanSocket(url, address, this);
  }

  /** Each player claims an address of its own, so that the server's limits can stay as they ship. */
  static async connect(url: string, number: number): Promise<Player> {
    const player = new Player(url, `10.${number >> 16}.${(number >> 8) & 255}.${number & 255}`);
    await new Promise<void>((resolve) => {
      player.#onHandshakeEnd = resolve;
    });
    player.#socket.send(
      JSON.stringify({ type: 'hello', version: PROTOCOL_VERSION, secret: newSecret() }),
    );
    await player.ask({ type: 'my-games' });
    return player;
  }

  /** Resolves to the id of a game that was created. */
  ask(request: ClientRequest): Promise<string | undefined> {
    if (this.#socket.isClosed) return Promise.reject(new Error('closed'));
    const id = this.#nextId++;
    this.#socket.send(JSON.stringify({ id, ...request }));
    return new Promise((resolve, reject) => {
      const settle = (answer: ServerMessage | undefined): void => {
        if (answer?.type === 'ok') resolve(answer.gameId);
        else reject(new Error(answer?.type === 'refused' ? answer.code : 'closed'));
      };
      this.#questions.push({ id, settle });
    });
  }

  onOpen(): void {
    this.#onHandshakeEnd?.();
  }

  onText(text: string): void {
    if (!NEEDED.test(text)) return;
    const message = JSON.parse(text) as ServerMessage;
    if (message.type === 'events')
      for (const { seq } of message.events) this.onEvent.get(message.gameId)?.(seq);
    if (!('id' in message)) return;
    const index = this.#questions.findIndex(({ id }) => id === message.id);
    if (index >= 0) this.#questions.splice(index, 1)[0].settle(message);
  }

  onClose(): void {
    this.#onHandshakeEnd?.();
    for (const { settle } of this.#questions) settle(undefined);
  }
}
