import type { Client } from '../client.ts';
import type { Principal } from '../principal.ts';
import type { Outbox } from './outbox.ts';
import type { Pulse } from './pulse.ts';

/** What subjects see of a socket, once it has been greeted. */
export class SocketClient implements Client {
  constructor(
    readonly principal: Principal,
    readonly address: string,
    private readonly outbox: Outbox,
    private readonly pulse: Pulse,
  ) {}

  get roundTripMs(): number {
    return this.pulse.roundTripMs;
  }

  sendText(json: string): void {
    this.outbox.send(json);
  }
}
