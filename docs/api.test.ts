import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { CLI, scratchFolder } from '../src/cli/testing/run.ts';
import { ROUTES } from '../src/protocol/api.ts';
import { beat, eventually, Member, PASSWORD } from '../src/server/testing/members.ts';
import { testServer } from '../src/server/testing/servers.ts';
import { SETTINGS } from '../src/server/tournaments/testing/events.ts';

const page = (name) => readFileSync(new URL(`programming/${name}`, import.meta.url), 'utf8');

test.each([
  ['For anyone', ['anyone', 'visitor']],
  ['For a guest or an account', ['player']],
  ['For an account', ['account']],
  ['For an admin', ['admin']],
])('"%s" lists just those routes', (heading, who) => {
  const section = page('api.md')
    .split('\n## ')
    .find((each) => each.startsWith(`${heading}\n`));
  const listed = section.match(/(?<=`)(GET|POST|PUT|DELETE) [^`]+/g);
  const routes = Object.keys(ROUTES).filter((route) => who.includes(ROUTES[route].who));
  expect(listed.sort()).toEqual(routes.sort());
});

test('the example signs in, searches the archive and ranks a tournament', async () => {
  const { url } = await testServer();
  const ada = await Member.signedUp(url, 'Ada');
  const gameId = await beat([ada, new Member(url)]);
  const { id } = await ada.get('POST tournaments', SETTINGS);
  await ada.get(`POST tournaments/${id}/entry`, {});
  await eventually(async () => expect(await ada.text('games')).toContain(gameId));
  // Inside the package, its own name resolves to it.
  const file = join(scratchFolder(dirname(CLI)), 'example.js');
  writeFileSync(file, /## The client\n.*?```js\n(.*?)```/s.exec(page('client.md'))[1]);
  const { stdout } = await promisify(execFile)(process.execPath, [file, url, 'Ada', PASSWORD]);
  expect(stdout).toMatch(/^1 wins\n.*rank: 1/s);
});
