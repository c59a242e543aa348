// Each test is skipped without its program. `.ci/deploy.sh` installs them.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get, globalAgent } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { freePort } from '../bench/web/app.ts';
import { PROTOCOL_VERSION, SOCKET_PATH } from '../src/protocol/version.ts';
import { temporaryFolder } from '../src/server/testing/databases.ts';
import { Guest } from '../src/server/testing/guest.ts';
import { eventually } from '../src/server/testing/members.ts';
import { spawnServer } from '../src/server/testing/server-process.ts';

const here = (name) => join(import.meta.dirname, name);
const run = (program, words, env = {}) =>
  spawnSync(program, words, { encoding: 'utf8', env: { PATH: process.env.PATH, ...env } });
const lacks = (program) => run(program, ['--help']).error !== undefined;

/** The shipped Caddyfile, on loopback and with Caddy's own authority, whose certificate this returns. */
async function startCaddy(domain: string, upstream: string) {
  const folder = temporaryFolder();
  const settings =
    'admin off\ndefault_bind 127.0.0.1\nlocal_certs\nskip_install_trust\nauto_https disable_redirects';
  writeFileSync(join(folder, 'Caddyfile'), `{\n${settings}\n}\nimport ${here('Caddyfile')}\n`);
  const env = { PATH: process.env.PATH, HOME: folder, DOMAIN: domain, UPSTREAM: upstream };
  const caddy = spawn('caddy', ['run'], { cwd: folder, env, stdio: 'ignore' });
  onTestFinished(async () => void (caddy.kill('SIGKILL') && (await once(caddy, 'close'))));
  const root = join(folder, '.local/share/caddy/pki/authorities/local/root.crt');
  return eventually(async () => {
    const ca = readFileSync(root, 'utf8');
    expect(ca).toContain('END CERTIFICATE');
    return ca;
  });
}

test.skipIf(lacks('caddy'))('a game is played over HTTPS through Caddy', async () => {
  const domain = `localhost:${await freePort()}`;
  const url = `https://${domain}`;
  const env = { TRIAGONAL_PUBLIC_URL: url, TRIAGONAL_TRUST_PROXY: 'true' };
  const server = await spawnServer({ database: ':memory:', env });
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  const tls = { ca: await startCaddy(domain, new URL(server.url).host), family: 4 };
  onTestFinished(() => globalAgent.destroy());

  const [page] = await eventually(() => once(get(url, tls), 'response'));
  expect(await text(page)).toContain('<title>Triagonal');
  expect(page.headers).toMatchObject({
    'strict-transport-security': expect.stringContaining('max-age'),
    'cross-origin-embedder-policy': 'require-corp',
  });

  const connect = async () => {
    const guest = new Guest(
      new WebSocket(`wss://${domain}/${SOCKET_PATH}`, { ...tls, origin: url }),
    );
    await once(guest.socket, 'open');
    guest.send({ type: 'hello', version: PROTOCOL_VERSION, secret: guest.secret });
    return guest;
  };
  const [white, black] = [await connect(), await connect()];
  const gameId = await white.create();
  for (const player of [white, black]) await player.watch(gameId);
  await black.act({ kind: 'join', name: 'Bo' });
  for (const [ply, move] of ['Aa2Aa3', 'Eb5Cb4', 'Ac2Ac3', 'Cb4Ab3'].entries()) {
    const mover = ply % 2 ? black : white;
    await mover.untilSeq(ply + 2);
    expect(await mover.move(move)).toBe('ok');
  }
  expect(await white.until(() => white.record.result)).toEqual({
    winner: 'black',
    reason: 'checkmate',
  });
});

test.skipIf(lacks('docker-compose'))(
  'compose needs only the domain, and can add PostgreSQL',
  () => {
    const words = [
      '--file',
      here('compose.yaml'),
      '--env-file',
      '/dev/null',
      'config',
      '--format=json',
    ];
    const services = (env) => JSON.parse(run('docker-compose', words, env).stdout).services;
    expect(run('docker-compose', words).stderr).toContain('Put DOMAIN=');

    const plain = services({ DOMAIN: 'chess.example.org' });
    expect(Object.keys(plain)).toEqual(['caddy', 'triagonal']);
    expect(plain.triagonal.ports).toBeUndefined();
    expect(plain.triagonal.environment).toMatchObject({
      TRIAGONAL_PUBLIC_URL: 'https://chess.example.org',
      DATABASE_URL: '',
    });

    const { postgres, triagonal } = services({
      DOMAIN: 'chess.example.org',
      COMPOSE_PROFILES: 'postgres',
      POSTGRES_PASSWORD: 'p@ss/word',
    });
    expect(postgres.environment.POSTGRES_PASSWORD).toBe('p@ss/word');
    expect(triagonal.environment).toMatchObject({
      DATABASE_URL: 'postgres://triagonal@postgres/triagonal',
      PGPASSWORD: 'p@ss/word',
    });
  },
);

test.skipIf(lacks('systemd-analyze'))('systemd takes the unit, and finds it well confined', () => {
  const unit = here('triagonal.service');
  const { status, stderr } = run('systemd-analyze', ['verify', unit]);
  expect([status, stderr.includes('triagonal.service')]).toEqual([0, false]);
  expect(run('systemd-analyze', ['security', '--offline=yes', '--threshold=20', unit]).status).toBe(
    0,
  );
});
