import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { Client } from './client.ts';
import { serverAddress, transportTo } from './transport.ts';

afterEach(() => void vi.restoreAllMocks());

test('a request for api/info that is never answered is given up, and made again', async () => {
  const limits: AbortController[] = [];
  vi.spyOn(AbortSignal, 'timeout').mockImplementation(
    () => limits[limits.push(new AbortController()) - 1].signal,
  );
  const server = createServer((_request, response) =>
    limits.length === 1 ? limits[0].abort() : response.end('{"protocol":1}'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const opened = await new Promise((resolve) => {
    class Socket {
      addEventListener() {}
      close() {}
      constructor(url: string) {
        resolve(url);
      }
    }
    const transport = transportTo(`http://127.0.0.1:${server.address().port}/play/`, Socket);
    const client = new Client(transport, () => ({ secret: 's' }));
    onTestFinished(() => client.close());
  });
  expect(opened).toMatch(/^ws:.*\/play\/api\/socket$/);
  expect(limits).toHaveLength(2);
});

test.each(['example.org', 'localhost:5125', 'https://example.org:99999', 'https://two words'])(
  'the address %s is refused by name',
  (link) => expect(() => serverAddress(link)).toThrow(`"${link}" is not a full address`),
);
