import { once } from 'node:events';
import type WebSocket from 'ws';
import type { ClientRequest, ServerMessage } from '../../src/protocol/messages.ts';
import { PROTOCOL_VERSION } from '../../src/protocol/version.ts';
import { newSecret, openSocket } from '../../src/server/testing/guest.ts';

const NEEDED = /^\{"type":"(events|ok|refused)"/;

/** A client that does as little as it can, since it shares the machine with the server. */
export class Player {
  /** By game. */
  readonly onEvent = new Map<string, (seq: number) => void>();
  readonly #answers = new Map<number, (answer: ServerMessage | undefined) => void>();
  #nextId = 0;

  private constructor(readonly socket: WebSocket) {
    socket.on('message', (data) => {
      const text = data.toString();
      if (NEEDED.test(text)) this.#receive(JSON.parse(text) as ServerMessage);
    });
    socket.on('error', () => {});
    socket.on('close', () => {
      for (const answer of this.#answers.values()) answer(undefined);
    });
  }

  /** Each player claims an address of its own, so that the server's limits can stay as they ship. */
  static async connect(url: string, number: number): Promise<Player> {
    const address = `10.${number >> 16}.${(number >> 8) & 255}.${number & 255}`;
    const player = new Player(openSocket(url, { 'x-forwarded-for': address }));
    await once(player.socket, 'open');
    player.socket.send(
      JSON.stringify({ type: 'hello', version: PROTOCOL_VERSION, secret: newSecret() }),
    );
    await player.ask({ type: 'my-games' });
    return player;
  }

  /** Resolves to the id of a game that was created. */
  ask(request: ClientRequest): Promise<string | undefined> {
    if (this.socket.readyState !== this.socket.OPEN) return Promise.reject(new Error('closed'));
    const id = this.#nextId++;
    this.socket.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve, reject) => {
      this.#answers.set(id, (answer) => {
        if (answer?.type === 'ok') resolve(answer.gameId);
        else reject(new Error(answer?.type === 'refused' ? answer.code : 'closed'));
      });
    });
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'events')
      for (const { seq } of message.events) this.onEvent.get(message.gameId)?.(seq);
    if (!('id' in message) || message.id === undefined) return;
    this.#answers.get(message.id)?.(message);
    this.#answers.delete(message.id);
  }
}
