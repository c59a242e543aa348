import { expect, test, vi } from 'vitest';
import { NoDriverError } from '../platform/errors.ts';
import { testServer } from '../testing/servers.ts';

vi.mock('@node-rs/argon2', () => {
  throw new Error('Cannot find native binding');
});

test('without Argon2’s binary the server says so, in the way that lets the app be served', async () => {
  const error = await testServer().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(NoDriverError);
  expect(error.message).toMatch(/^Argon2, .* does not load on this computer .*\.$/);
});
