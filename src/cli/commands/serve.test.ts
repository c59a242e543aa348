import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import semver from 'semver';
import { describe, expect, onTestFinished, test } from 'vitest';
import { testProcess, testServer } from '../../server/testing/servers.ts';
import { CLI, scratchFolder } from '../testing/run.ts';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('every locked package runs on every Node that we name', () => {
  const ours = json('package.json').engines.node;
  const { packages } = json('package-lock.json');
  expect(packages[''].engines.node).toBe(ours);
  const narrower = Object.keys(packages).filter((name) =>
    ours.split('||').some((range) => {
      const { engines, optional } = packages[name];
      return !optional && !semver.satisfies(semver.minVersion(range), engines?.node ?? '*');
    }),
  );
  expect(narrower).toEqual([]);
});

test('every pinned version has its reason', () => {
  const { dependencies, devDependencies } = json('package.json');
  const pinned = Object.entries({ ...dependencies, ...devDependencies })
    .filter(([, range]) => !range.startsWith('^'))
    .map(([name]) => name);
  const [, reasons] = readFileSync('CONTRIBUTING.md', 'utf8').split('## Pinned versions');
  const explained = [...reasons.matchAll(/^\| `(.*?)`/gm)].map(([, name]) => name);
  expect(explained.sort()).toEqual(pinned.sort());
});

test('a start prints the address, and no log record', async () => {
  const server = await testProcess(':memory:');
  await fetch(`${server.url}/healthz`);
  expect([server.output().split(' at ')[0], server.log()]).toEqual(['Triagonal is running', '']);
});

test('without a binary for SQLite, the app is served and the reason is given', async () => {
  const disguise = join(scratchFolder(), 'disguise.cjs');
  writeFileSync(
    disguise,
    `const Module = require('node:module');
     const load = Module.prototype.require;
     Module.prototype.require = function (name) {
       return load.call(this, name.startsWith('@libsql/') ? '@libsql/win32-arm64-msvc' : name);
     };`,
  );
  const server = await testProcess(':memory:', [process.execPath, '--require', disguise]);
  expect(server.output()).toMatch(
    /^Online play is off\. SQLite's driver.*win32-arm64-msvc.*postgres:/,
  );
  expect((await fetch(server.url)).status).toBe(200);
  expect((await fetch(`${server.url}/api/info`)).status).toBe(404);
  expect(await server.stop('SIGTERM')).toBe(0);
});

test('an offer to upgrade to HTTP/2 is ignored', async () => {
  const { url } = await testServer();
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const [response] = await once(request(`${url}/api/info`, { headers }).end(), 'response');
  expect(JSON.parse(await text(response))).toMatchObject({ protocol: 1 });
});

describe.skipIf(process.platform === 'win32')('it stops in good order', () => {
  test('when one Ctrl-C arrives twice', async () => {
    const echo = join(scratchFolder(), 'echo.cjs');
    writeFileSync(
      echo,
      "process.once('SIGINT', () => process.nextTick(() => process.kill(process.pid, 'SIGINT')))",
    );
    const server = await testProcess(':memory:', [process.execPath, '--require', echo]);
    expect(await server.stop('SIGINT')).toBe(0);
    expect(server.log()).toContain('Server stopped');
  });

  test('when npm’s shell dies of a signal without passing it on', async () => {
    const script = `"${process.execPath}" "${CLI}" serve --port 0 --database :memory:; true`;
    const env = { ...process.env, npm_lifecycle_script: script };
    const shell = spawn('sh', ['-c', script], { env, detached: true });
    let hasEnded = false;
    onTestFinished(() => void (hasEnded || process.kill(-shell.pid, 'SIGKILL')));
    await once(shell.stdout, 'data');
    shell.kill('SIGTERM');
    const log = await text(shell.stderr);
    hasEnded = true;
    expect(log).toContain('Server stopped');
  });
});
