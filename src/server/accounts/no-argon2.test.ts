import { expect, onTestFinished, test, vi } from 'vitest';
import { NoDriverError } from '../platform/errors.ts';
import { testServer } from '../testing/servers.ts';

test('without Argon2’s binary the server says so, in the way that lets the app be served', async () => {
  vi.doMock('@node-rs/argon2', () => {
    throw new Error('Cannot find native binding');
  });
  onTestFinished(() => vi.doUnmock('@node-rs/argon2'));
  const error = await testServer().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(NoDriverError);
  expect(error.message).toMatch(/^Argon2, .* does not load on this computer .*\.$/);
});
