import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { NetworkInterfaceInfo } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isAllowedOrigin } from './platform/http/caller.ts';
import { addressesOf } from './platform/http/listen.ts';
import { guestKeyOf } from './platform/ids.ts';
import { temporaryFolder } from './testing/databases.ts';
import { OPENING, play, startGame } from './testing/games.ts';
import { Guest, openSocket } from './testing/guest.ts';
import { healthOf, testServer } from './testing/servers.ts';

const closed = (guest: Guest) => guest.until(() => guest.closeCode);

describe('pages', () => {
  test('come isolated, compressed, and without forcing HTTPS', async () => {
    const webRoot = temporaryFolder();
    mkdirSync(join(webRoot, 'assets'));
    writeFileSync(join(webRoot, 'index.html'), '<p>Hello'.repeat(500));
    writeFileSync(join(webRoot, 'assets', 'a-1234.js'), '');
    const { url } = await testServer({ webRoot });
    const headers = Object.fromEntries((await fetch(url)).headers);
    expect(headers).toMatchObject({
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
      'cache-control': 'no-cache',
      'content-encoding': expect.stringMatching(/br|gzip/),
    });
    expect(headers['content-security-policy']).toContain("default-src 'self'");
    expect(headers['content-security-policy']).not.toMatch(/upgrade|'unsafe-/);
    expect(headers).not.toHaveProperty('strict-transport-security');
    expect((await fetch(`${url}/assets/a-1234.js`)).headers.get('cache-control')).toContain(
      'immutable',
    );
  });

  test('a port in use is named', async () => {
    const port = Number(new URL((await testServer()).url).port);
    await expect(testServer({ port })).rejects.toThrow(`Port ${port} is already in use`);
  });

  test('a server on every interface offers its home network address first', () => {
    const entry = (address: string, internal = false) => [
      { address, internal, family: 'IPv4' } as NetworkInterfaceInfo,
    ];
    const interfaces = () => ({
      lo: entry('127.0.0.1', true),
      vpn: entry('10.8.0.2'),
      lan: entry('192.168.1.7'),
    });
    expect(addressesOf({ address: '0.0.0.0', port: 5125, family: 'IPv4' }, interfaces)).toEqual({
      url: 'http://127.0.0.1:5125',
      networkUrls: ['http://192.168.1.7:5125', 'http://10.8.0.2:5125'],
    });
    expect(addressesOf({ address: '::1', port: 1, family: 'IPv6' })).toEqual({
      url: 'http://[::1]:1',
      networkUrls: [],
    });
  });
});

describe('origins', () => {
  const PUBLIC = 'https://chess.test/play/';
  test.each([
    ['http://den.test:5125', 'den.test:5125', undefined, true],
    ['https://chess.test', 'chess.test:443', undefined, true],
    ['http://den.test:8000', 'den.test:5125', undefined, false],
    ['null', 'den.test:5125', undefined, false],
    ['https://chess.test', '127.0.0.1:5125', PUBLIC, true],
    ['http://chess.test', 'chess.test', PUBLIC, false],
    ['http://127.0.0.1:5125', '127.0.0.1:5125', PUBLIC, true],
  ])('%s asking %s with public URL %s: %s', (origin, host, publicUrl, allowed) => {
    expect(isAllowedOrigin(origin, host, publicUrl)).toBe(allowed);
  });

  test('the socket refuses another site, and tells the public URL to its own', async () => {
    const { url } = await testServer({ publicUrl: PUBLIC });
    const [error] = await once(openSocket(url, { origin: 'https://other.test' }), 'error');
    expect(error.message).toContain('403');
    const guest = await Guest.connect(url, undefined, { origin: 'https://chess.test' });
    expect(guest.last('welcome')?.reach).toEqual({ publicUrl: PUBLIC });
  });
});

describe('messages', () => {
  test('bad ones are refused, and the socket goes on', async () => {
    const guest = await Guest.connect((await testServer()).url);
    for (const text of ['', 'null', '[]', '{"type":"win"}', '{"type":"watch","id":70,"gameId":1}'])
      guest.socket.send(text);
    await guest.until(() => guest.last('refused')?.id === 70);
    expect(guest.messages.slice(1)).toMatchObject(Array(5).fill({ code: 'bad-message' }));
    await expect(guest.create({}, ' \n')).rejects.toThrow('bad-message');
    await guest.create({}, ' <b>\u202eA\n"B"');
    expect(guest.record?.names.creator).toBe('<b>A "B"');
  });

  test.each([
    [{ type: 'hello', version: 2 }, 'wrong-version'],
    [{ type: 'hello', version: 1, secret: 'short' }, 'bad-message'],
    [{ type: 'my-games', id: 1 }, 'hello-first'],
  ])('opening with %j is turned away', async (message, code) => {
    const guest = await Guest.open((await testServer()).url);
    guest.send(message);
    expect(await closed(guest)).toBe(1008);
    expect(guest.last('refused')?.code).toBe(code);
  });

  test('an oversized one closes the socket', async () => {
    const guest = await Guest.connect((await testServer()).url);
    guest.socket.send('x'.repeat(8193));
    expect(await closed(guest)).toBe(1009);
  });

  test('too many are refused, then the socket is closed', async () => {
    const guest = await Guest.connect((await testServer()).url);
    for (let count = 0; count < 1000; count++) guest.send({ type: 'ping' });
    expect(await closed(guest)).toBe(1008);
    expect(guest.last('refused')?.code).toBe('too-fast');
  });

  test('a socket that never says hello is dropped', async () => {
    const guest = await Guest.open((await testServer({ limits: { silenceMs: 100 } })).url);
    expect(await closed(guest)).toBe(1006);
  });

  test('a client that does not read is dropped, and its opponent is not', async () => {
    const limits = { messageBurst: 1e6, silenceMs: 1e7 };
    const { url } = await testServer({ limits });
    const pair = await startGame(url);
    for (let round = 0; round < 60; round++) {
      await pair.white.move(OPENING[0]);
      await pair.white.act({ kind: 'offer', offer: 'takeback' });
      await pair.black.act({ kind: 'accept', offer: 'takeback' }, pair.white.events.length);
      await pair.white.untilSeq(pair.black.events.length);
    }
    pair.black.socket.removeAllListeners('message').pause();
    // The kernel's buffers must fill first: each answer here is some 12 kB, 60 MB in all.
    for (let round = 0; round < 100 && (await healthOf(url)).connections > 1; round++)
      for (let id = 0; id < 50; id++)
        pair.black.send({ type: 'watch', id, gameId: pair.gameId, after: 0 });
    await expect.poll(() => healthOf(url), { timeout: 60_000 }).toMatchObject({ connections: 1 });
    expect(await pair.white.move(OPENING[0])).toBe('ok');
    pair.black.socket.terminate();
  });
});

describe('limits for an address', () => {
  const from = (chain: string) => ({ 'x-forwarded-for': chain });

  test('count the peer, whatever it claims', async () => {
    const { url } = await testServer({
      limits: { connectionsPerAddress: 1, newGameBurst: 1, newGamesPerMinute: 0.01 },
    });
    const guest = await Guest.connect(url, undefined, from('192.0.2.1'));
    await expect(Guest.connect(url, undefined, from('192.0.2.2'))).rejects.toThrow(
      'too-many-connections',
    );
    await guest.create();
    await expect(guest.create()).rejects.toThrow('too-many-games');
  });

  test('count the address that a trusted proxy saw', async () => {
    const limits = { connectionsPerAddress: 1, connections: 3, requestsPerMinute: 2 };
    const { url } = await testServer({ trustProxy: true, limits });
    for (const address of ['192.0.2.1', '192.0.2.2'])
      await Guest.connect(url, undefined, from(address));
    await expect(Guest.connect(url, undefined, from('192.0.2.9, 192.0.2.1'))).rejects.toThrow(
      'too-many-connections',
    );
    await expect(Guest.connect(url, undefined, from('192.0.2.1'))).rejects.toThrow('429');
  });

  test('count rematches as new games', async () => {
    const { url } = await testServer({ limits: { newGameBurst: 2, newGamesPerMinute: 0.01 } });
    const { white, black } = await startGame(url);
    await white.act({ kind: 'abort' });
    expect(await white.act({ kind: 'offer', offer: 'rematch' })).toBe('ok');
    for (const kind of ['offer', 'accept'] as const)
      expect(await black.act({ kind, offer: 'rematch' }, 4)).toBe('too-many-games');
    expect(await black.act({ kind: 'decline', offer: 'rematch' })).toBe('ok');
  });

  test('a full server says so', async () => {
    const { url } = await testServer({ limits: { connections: 0 } });
    await expect(Guest.connect(url)).rejects.toThrow('too-many-connections');
  });
});

test('secrets reach neither the database, the log nor another client', async () => {
  const database = join(temporaryFolder(), 'games.db');
  const lines: string[] = [];
  const server = await testServer({
    database,
    logLevel: 'debug',
    logStream: { write: (line) => lines.push(line) },
  });
  const pair = await startGame(server.url, { listed: true });
  await pair.black.ask({ type: 'lobby', on: true });
  await pair.black.ask({ type: 'my-games' });
  await play(pair, OPENING);
  await server.close();
  const { secret } = pair.white;
  const stored = readFileSync(database, 'latin1');
  expect(stored).toContain(guestKeyOf(secret));
  expect(stored).not.toContain(secret);
  expect(lines.map((line) => JSON.parse(line).msg)).toContain('Event stored');
  const seen = lines.join() + JSON.stringify(pair.black.messages);
  for (const hidden of [secret, guestKeyOf(secret)]) expect(seen).not.toContain(hidden);
});
