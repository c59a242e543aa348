import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStorage } from './storage.ts';

const SSL_REQUEST = 80877103;
const TLS_HANDSHAKE = 22;

/** How each connection begins, with a server that has TLS or lacks it, and lets nobody in. */
async function openings(hasTls: boolean, query = '') {
  const seen = new Set<string>();
  const server = createServer((socket) =>
    socket
      .on('error', () => {})
      .on('data', (bytes) => {
        if (bytes.readInt32BE(4) === SSL_REQUEST) return socket.write(hasTls ? 'S' : 'N');
        seen.add(bytes[0] === TLS_HANDSHAKE ? 'TLS' : 'plain');
        socket.destroy();
      }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `postgres://me@127.0.0.1:${server.address().port}/club${query}`;
  await expect(openStorage(url, [])).rejects.toThrow('Cannot open');
  return [...seen];
}

test.each([
  ['', ['TLS'], ['plain']],
  ['?application_name=x', ['TLS'], ['plain']],
  ['?sslmode=prefer', ['TLS'], ['plain']],
  ['?sslmode=disable', ['plain'], ['plain']],
  ['?sslmode=require', ['TLS'], []],
])('with "%s" it speaks %j to a server with TLS, and %j to one without', async (query, a, b) => {
  vi.stubEnv('PGSSLMODE', '');
  const warn = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => warn.mockRestore());
  expect([await openings(true, query), await openings(false, query)]).toEqual([a, b]);
  expect(warn).not.toHaveBeenCalled();
});

test('PGSSLMODE counts where the URL says nothing', async () => {
  vi.stubEnv('PGSSLMODE', 'require');
  expect([await openings(false), await openings(false, '?sslmode=disable')]).toEqual([
    [],
    ['plain'],
  ]);
});
