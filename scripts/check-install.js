// Installs the package into empty folders, from `npm pack` and from a git URL, and uses each.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { build, createServer, preview } from 'vite';
import { findBrowser } from './find-browser.js';

const HANG_MS = 480_000;
const NOT_SOURCE = ['.git', 'node_modules', 'dist', '.cache', 'test-results', 'playwright-report'];
const LIBRARY_RESULT = JSON.stringify({ reason: 'checkmate', isCoded: true });
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'triagonal-install-')));

async function run(cwd, command, ...words) {
  return (await promisify(execFile)(command, words, { cwd, timeout: HANG_MS })).stdout.trim();
}

function newFolder(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  return folder;
}

async function packTarball() {
  const folder = newFolder('tarball');
  await run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the files as they are now, committed or not. */
async function commitWorkingTree() {
  const folder = newFolder('repository');
  for (const name of readdirSync('.'))
    if (!NOT_SOURCE.includes(name)) cpSync(name, join(folder, name), { recursive: true });
  const settings = ['user.name=check', 'user.email=check@localhost', 'commit.gpgsign=false'];
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(
    folder,
    'git',
    ...settings.flatMap((setting) => ['-c', setting]),
    'commit',
    '-qm',
    'Check',
  );
  return `git+${pathToFileURL(folder)}`;
}

async function install(name, source) {
  const folder = newFolder(name);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', await source);
  cpSync('scripts/consumer', folder, { recursive: true });
  return folder;
}

/** Runs the installed command until it prints a match, and stops it once `use` is done. */
async function withCommand(cwd, words, input, pattern, use) {
  const child = spawn(join(cwd, 'node_modules/.bin/triagonal'), words, {
    cwd,
    env: { ...process.env, DATABASE_URL: ':memory:' },
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: HANG_MS,
  });
  const closed = once(child, 'close');
  child.stdin.write(input);
  try {
    for await (const line of createInterface(child.stdout)) {
      const match = pattern.exec(line);
      if (match) return await use(match[0]);
    }
    assert.fail(`triagonal ${words.join(' ')} never printed ${pattern}`);
  } finally {
    child.kill();
    await closed;
  }
}

async function checkCommandLine(folder, page) {
  await withCommand(folder, [], '', /http:\/\/[\w.:]+/, async (url) => {
    await page.goto(url);
    await page.getByRole('navigation').first().waitFor();
    await page.goto('about:blank');
  });
  const search =
    'setoption name Threads value 2\nposition startpos moves Aa2Aa3 Eb5Cb4 Ac2Ac3\ngo depth 3\n';
  await withCommand(folder, ['uci'], search, /^bestmove \w+/, (line) =>
    assert.equal(line, 'bestmove Cb4Ab3'),
  );
}

async function checkNode(folder) {
  const program = `console.log(JSON.stringify(await (await import('./try-library.js')).tryLibrary()))`;
  assert.equal(
    await run(folder, process.execPath, '--input-type=module', '-e', program),
    LIBRARY_RESULT,
  );
  const options = '--noEmit --strict --allowJs --checkJs --module nodenext --target es2023'.split(
    ' ',
  );
  await run(folder, resolve('node_modules/.bin/tsc'), ...options, 'try-library.js');
}

async function checkVite(root, page) {
  const server = { host: '127.0.0.1', port: 0, headers: ISOLATION };
  const config = { root, configFile: false, logLevel: 'warn', server, preview: server };
  await build(config);
  for (const start of [() => preview(config), async () => (await createServer(config)).listen()]) {
    const site = await start();
    try {
      await page.goto(site.resolvedUrls.local[0]);
      assert.equal(await page.locator('output').textContent(), LIBRARY_RESULT);
    } finally {
      await site.close();
    }
  }
}

async function checkInstalled(folder) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(HANG_MS / 4);
    await checkCommandLine(folder, page);
    await checkNode(folder);
    await checkVite(folder, page);
  } finally {
    await browser.close();
  }
}

const installs = {
  'npm pack': install('from-tarball', packTarball()),
  'a git URL': install('from-git', commitWorkingTree()),
};
const settled = Promise.allSettled(Object.values(installs));
try {
  // One after the other, since both serve on the default port.
  for (const [source, folder] of Object.entries(installs)) {
    await checkInstalled(await folder);
    console.log(`Installed from ${source}: the app, the engine and the library work.`);
  }
} finally {
  await settled;
  rmSync(scratch, { recursive: true, force: true });
}
