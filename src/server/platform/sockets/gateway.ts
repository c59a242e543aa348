import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Reach } from '../../../protocol/messages.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { Groups } from '../groups.ts';
import type { Platform } from '../platform.ts';
import type { Subject } from '../subject.ts';
import { eachGivingWay } from '../turns.ts';
import { Connection } from './connection.ts';
import { type Incoming, messageReader } from './read-message.ts';

// Sockets are probed a slice at a time, since thousands of pings at once would delay moves.
const PROBE_SLICES = 50;

/** All sockets of this instance, with the limits that apply to an address or to the whole. */
export class Gateway implements Subject {
  readonly #slices = Array.from({ length: PROBE_SLICES }, () => new Set<Connection>());
  readonly #byAddress = new Groups<string, Connection>();
  readonly #read: (text: string) => Incoming;
  #nextSlice = 0;
  #prober: NodeJS.Timeout | undefined;
  #size = 0;

  constructor(private readonly platform: Platform) {
    this.#read = messageReader(platform.subjects.flatMap(({ requests = [] }) => requests));
    platform.storage.onNotice('disconnect', ({ id: key }) => {
      for (const each of this.#all()) each.shutDownIfHolding(key);
    });
  }

  health(): Record<string, number> {
    return { connections: this.#size };
  }

  accept(socket: WebSocket, stream: Writable, address: string, reach: Reach): void {
    const { platform } = this;
    const { connections, connectionsPerAddress, silenceMs } = platform.limits;
    this.#prober ??= setInterval(() => this.#probe(), silenceMs / PROBE_SLICES).unref();
    const connection = new Connection(socket, stream, platform, address, reach, this.#read);
    const slice = this.#slices[Math.floor(Math.random() * PROBE_SLICES)].add(connection);
    this.#size++;
    this.#byAddress.add(address, connection);
    socket.on('close', () => {
      slice.delete(connection);
      this.#size--;
      this.#byAddress.delete(address, connection);
    });
    if (this.#size > connections) {
      connection.turnAway(new Refusal('too-many-connections', 'the server is full'));
    } else if (this.#byAddress.get(address).size > connectionsPerAddress) {
      const detail = `the limit is ${connectionsPerAddress} for each address`;
      connection.turnAway(new Refusal('too-many-connections', detail));
    }
  }

  /** The notice that a session has ended may be among those that were lost. */
  async resync(): Promise<void> {
    await eachGivingWay(this.#all(), (connection) => connection.checkToken());
  }

  async shutDown(): Promise<void> {
    clearInterval(this.#prober);
    await Promise.all(this.#all().map((each) => each.shutDown()));
  }

  #all(): Connection[] {
    return this.#slices.flatMap((slice) => [...slice]);
  }

  #probe(): void {
    for (const connection of this.#slices[this.#nextSlice]) connection.probe();
    this.#nextSlice = (this.#nextSlice + 1) % PROBE_SLICES;
  }
}
