import { randomBytes, randomInt } from 'node:crypto';
import { connect, type Socket } from 'node:net';
import { SOCKET_PATH } from '../../src/protocol/version.ts';

const TEXT = 0x81;
const CLOSE = 0x88;
const PING = 0x89;
const PONG = 0x8a;
const MASKED = 0x80;
/** In place of a length: it follows in two bytes, or in eight. */
const SHORT_LENGTH = 126;
const LONG_LENGTH = 127;

const inbox = Buffer.alloc(64 * 1024);

function maskedFrame(kind: number, payload: Buffer): Buffer {
  const isShort = payload.length < SHORT_LENGTH;
  const maskAt = isShort ? 2 : 4;
  const frame = Buffer.allocUnsafe(maskAt + 4 + payload.length);
  frame[0] = kind;
  frame[1] = MASKED | (isShort ? payload.length : SHORT_LENGTH);
  if (!isShort) frame.writeUInt16BE(payload.length, 2);
  frame.writeUInt32BE(randomInt(2 ** 32), maskAt);
  for (let index = 0; index < payload.length; index++)
    frame[maskAt + 4 + index] = payload[index] ^ frame[maskAt + (index & 3)];
  return frame;
}

/** Where the payload of the frame at `at` begins and ends, once all of it is there. */
function payloadAt(data: Buffer, at: number): [start: number, end: number] | undefined {
  if (at + 2 > data.length) return undefined;
  let length = data[at + 1];
  const start = at + (length === LONG_LENGTH ? 10 : length === SHORT_LENGTH ? 4 : 2);
  if (start > data.length) return undefined;
  if (length === LONG_LENGTH) length = data.readUInt32BE(at + 6);
  else if (length === SHORT_LENGTH) length = data.readUInt16BE(at + 2);
  return start + length <= data.length ? [start, start + length] : undefined;
}

export interface SocketListener {
  onOpen(): void;
  onText(text: string): void;
  onClose(): void;
}

/**
 * As much of a WebSocket client as the server needs. With `ws`, every message outlives the young
 * generation, and the players' collections would count as the server's delay.
 */
export class LeanSocket {
  readonly #socket: Socket;
  #isUpgraded = false;
  #unread: Buffer | undefined;

  constructor(
    url: string,
    address: string,
    private readonly listener: SocketListener,
  ) {
    const { host, hostname, port } = new URL(url);
    const callback = (bytes: number): boolean => {
      this.#read(inbox.subarray(0, bytes));
      return true;
    };
    const onread = { buffer: inbox, callback };
    this.#socket = connect({ host: hostname, port: Number(port), noDelay: true, onread });
    this.#socket.on('error', () => {}).on('close', () => listener.onClose());
    const request = [
      `GET /${SOCKET_PATH} HTTP/1.1`,
      `Host: ${host}`,
      `X-Forwarded-For: ${address}`,
      'Connection: Upgrade',
      'Upgrade: websocket',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${randomBytes(16).toString('base64')}`,
    ];
    this.#socket.write(`${request.join('\r\n')}\r\n\r\n`);
  }

  get isClosed(): boolean {
    return this.#socket.destroyed;
  }

  send(text: string): void {
    this.#socket.write(maskedFrame(TEXT, Buffer.from(text)));
  }

  #read(chunk: Buffer): void {
    const data = this.#unread ? Buffer.concat([this.#unread, chunk]) : chunk;
    let at = this.#isUpgraded ? 0 : this.#readUpgrade(data);
    while (this.#isUpgraded) {
      const payload = payloadAt(data, at);
      if (!payload) break;
      const [start, end] = payload;
      if (data[at] === TEXT) this.listener.onText(data.toString('utf8', start, end));
      if (data[at] === PING) this.#socket.write(maskedFrame(PONG, data.subarray(start, end)));
      if (data[at] === CLOSE) this.#socket.destroy();
      at = end;
    }
    // A copy, since all sockets read into the one inbox.
    this.#unread = at < data.length ? Buffer.from(data.subarray(at)) : undefined;
  }

  /** Returns how many bytes were the answer to the upgrade. */
  #readUpgrade(data: Buffer): number {
    const end = data.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    this.#isUpgraded = data.toString('latin1', 0, end).startsWith('HTTP/1.1 101');
    if (this.#isUpgraded) this.listener.onOpen();
    else this.#socket.destroy();
    return end + 4;
  }
}
