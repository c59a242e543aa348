import { execFileSync } from 'node:child_process';
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { PushMessage } from '../../../protocol/club/push.ts';

/** A browser's subscription, and all that has been posted to it. */
export class Device {
  readonly received: { message: PushMessage; headers: IncomingHttpHeaders }[] = [];
  /** The next answers, after which it is 201. Status 0 is no answer at all. */
  readonly answers: [status: number, headers?: Record<string, string>][] = [];
  readonly #curve = createECDH('prime256v1');
  readonly #publicKey = this.#curve.generateKeys();
  readonly #auth = randomBytes(16);

  constructor(readonly endpoint: string) {}

  get subscription(): { endpoint: string; keys: { p256dh: string; auth: string } } {
    const [p256dh, auth] = [this.#publicKey, this.#auth].map((key) => key.toString('base64url'));
    return { endpoint: this.endpoint, keys: { p256dh, auth } };
  }

  get titles(): string[] {
    return this.received.map(({ message }) => message.title);
  }

  /** RFC 8291 and RFC 8188, for a message of one record. */
  decrypt(body: Buffer): PushMessage {
    const salt = body.subarray(0, 16);
    const sender = body.subarray(21, 21 + body[20]);
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), this.#publicKey, sender]);
    const secret = Buffer.from(
      hkdfSync('sha256', this.#curve.computeSecret(sender), this.#auth, info, 32),
    );
    const derive = (name: string, length: number): Buffer =>
      Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
    const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
    cipher.setAuthTag(body.subarray(-16));
    const padded = Buffer.concat([
      cipher.update(body.subarray(21 + body[20], -16)),
      cipher.final(),
    ]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  }
}

/** The claims of an RFC 8292 header, if `publicKey` has signed them. */
export function claimsOf(authorization = '', publicKey: string): unknown {
  const [, signed, signature] = /t=([^.]+\.[^.]+)\.([\w-]+)/.exec(authorization) ?? [];
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(signed),
    { key, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return isSigned && JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString());
}

export interface PushService {
  readonly host: string;
  /** The file of its certificate, for whoever should trust it. */
  readonly certificate: string;
  device(): Device;
  close(): void;
}

/** A push service on loopback. It needs `openssl`, to write its certificate into `folder`. */
export async function startPushService(folder: string): Promise<PushService> {
  const [key, certificate] = ['key.pem', 'certificate.pem'].map((name) => join(folder, name));
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=push -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'ignore',
  });
  const devices: Device[] = [];
  const server = createServer(
    { key: readFileSync(key), cert: readFileSync(certificate) },
    async (posted, response) => {
      const device = devices[Number(posted.url?.slice(1))];
      const message = device.decrypt(await buffer(posted));
      device.received.push({ message, headers: posted.headers });
      const [status, headers] = device.answers.shift() ?? [201];
      if (status > 0) response.writeHead(status, headers).end();
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    host,
    certificate,
    device: () => devices[devices.push(new Device(`https://${host}/${devices.length}`)) - 1],
    close: () => server.close().closeAllConnections(),
  };
}
