import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Member } from '../../server/testing/members.ts';
import { testServer } from '../../server/testing/servers.ts';
import { scratchFolder, triagonal } from '../testing/run.ts';

test('the host renames an account and resets its password while the server runs', async () => {
  const database = join(scratchFolder(), 'club.db');
  const host = (...words: string[]) => triagonal(['accounts', ...words, '--database', database]);
  expect(host('list')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no database'),
  });
  const { url } = await testServer({ database });
  await Member.signedUp(url, 'Anna');
  expect(host('close', 'Bo')).toMatchObject({
    status: 1,
    stderr: 'error: There is no such player (Bo).\n',
  });
  expect(host('rename', 'anna', 'Anna K').stdout).toBe('Anna is now Anna K.\n');
  const [password] = host('reset-password', 'Anna K').stdout.match(/\S+$/m) ?? [];
  await Member.signedIn(url, 'Anna K', password);
  expect(host('list').stdout).toMatch(/^Anna K\t[\d-]{10}\topen\tperson\n$/);
  expect(host('admin', 'Anna K').stdout).toBe('Anna K is now an admin.\n');
  const anna = await Member.signedIn(url, 'Anna K', password);
  expect((await anna.get('admin/log')).map(({ act }) => act)).toEqual([
    'make-admin',
    'reset-password',
    'rename',
  ]);
  host('admin', 'Anna K', '--revoke');
  expect(await anna.try('admin/log')).toBe('not-yours');
});
