import type { WebSocket } from 'ws';
import type { Reach } from '../../../protocol/messages.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { MINUTE_MS } from '../../../protocol/terms.ts';
import type { Hub } from '../../games/hub.ts';
import { Connection } from './connection.ts';
import { TokenBucket } from './token-bucket.ts';

// Sockets are probed a slice at a time, since thousands of pings at once would delay moves.
const PROBE_SLICES = 50;

interface Visitor {
  connections: number;
  readonly newGames: TokenBucket;
}

/** All sockets of this instance, with the limits that apply to an address or to the whole. */
export class Gateway {
  readonly #slices = Array.from({ length: PROBE_SLICES }, () => new Set<Connection>());
  readonly #visitors = new Map<string, Visitor>();
  #nextSlice = 0;
  #prober: NodeJS.Timeout | undefined;
  #size = 0;

  constructor(private readonly hub: Hub) {}

  get size(): number {
    return this.#size;
  }

  accept(socket: WebSocket, address: string, reach: Reach): void {
    const { hub } = this;
    const { connections, connectionsPerAddress, silenceMs } = hub.limits;
    this.#prober ??= setInterval(() => this.#probe(), silenceMs / PROBE_SLICES).unref();
    const visitor = this.#visitorAt(address);
    const connection = new Connection(socket, {
      hub,
      reach,
      mayCreate: () => visitor.newGames.take(),
    });
    const slice = this.#slices[Math.floor(Math.random() * PROBE_SLICES)].add(connection);
    this.#size++;
    visitor.connections++;
    socket.on('close', () => {
      slice.delete(connection);
      this.#size--;
      visitor.connections--;
    });
    if (this.#size > connections) {
      connection.turnAway(new Refusal('too-many-connections', 'the server is full'));
    } else if (visitor.connections > connectionsPerAddress) {
      const detail = `the limit is ${connectionsPerAddress} for each address`;
      connection.turnAway(new Refusal('too-many-connections', detail));
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#prober);
    await Promise.all(this.#slices.flatMap((slice) => [...slice].map((each) => each.shutDown())));
  }

  #visitorAt(address: string): Visitor {
    const { newGameBurst, newGamesPerMinute } = this.hub.limits;
    const visitor = this.#visitors.get(address) ?? {
      connections: 0,
      newGames: new TokenBucket(newGameBurst, MINUTE_MS / newGamesPerMinute),
    };
    this.#visitors.set(address, visitor);
    return visitor;
  }

  #probe(): void {
    for (const connection of this.#slices[this.#nextSlice]) connection.probe();
    this.#nextSlice = (this.#nextSlice + 1) % PROBE_SLICES;
    if (this.#nextSlice > 0) return;
    for (const [address, { connections, newGames }] of this.#visitors)
      if (connections === 0 && newGames.full) this.#visitors.delete(address);
  }
}
