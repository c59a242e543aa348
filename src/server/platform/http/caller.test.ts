import { expect, test } from 'vitest';
import { testServer } from '../../testing/servers.ts';

test.each([
  ['192.0.2.1:4711', '192.0.2.1:4712', 429],
  ['192.0.2.1', '::ffff:192.0.2.1', 429],
  ['[2001:db8::1]:4711', '2001:db8::2', 429],
  ['2001:db8::1', '2001:db8:0:1::1', 200],
  ['192.0.2.1:4711, 10.0.0.1:80', '192.0.2.2:4711, 10.0.0.1:80', 200],
  ['made up', 'made up again', 429],
])('after a request forwarded for %s, one for %s gets %i', async (first, second, status) => {
  const { url } = await testServer({
    trustProxy: '127.0.0.1,10.0.0.1',
    limits: { requestsPerMinute: 1 },
  });
  const ask = async (from) =>
    (await fetch(`${url}/api/info`, { headers: { 'x-forwarded-for': from } })).status;
  expect([await ask(first), await ask(second)]).toEqual([200, status]);
});
