import { IncomingMessage } from 'node:http';

/**
 * A request that counts as an upgrade only if it asks for a WebSocket. Node would hand every offer
 * to the socket's handler, such as that of HTTP/2 which curl and Java make, instead of ignoring it.
 */
export class SocketUpgradesOnly extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
