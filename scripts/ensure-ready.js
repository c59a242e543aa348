// Installs and builds whatever is missing or out of date, so that a fresh clone needs no other step.
// It runs before anything is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILD_INPUTS = [
  'src',
  'package-lock.json',
  'scripts/split-texts.js',
  'tsconfig.json',
  'tsdown.config.ts',
  'vite.config.ts',
  'vite.embed.config.ts',
];

// The build tools need this, which Node 21 and the early versions of 22 lack too.
if (!process.features.require_module) {
  const { node } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url))).engines;
  console.error(`Triagonal needs Node ${node}. This is ${process.version}.`);
  process.exit(1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Shows the command's output only if it fails. */
function run(command) {
  const options = { shell: true, encoding: 'utf8', maxBuffer: Infinity };
  const { status, stdout } = spawnSync(`${command} 2>&1`, options);
  if (status === 0) return;
  console.error(`${stdout}\n"${command}" failed; its output is above.`);
  process.exit(status ?? 1);
}

function whenChanged(inputs, stampFile, update) {
  const stamp = fingerprint(inputs);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  update();
  writeFileSync(stampFile, stamp);
}

whenChanged(['package-lock.json'], 'node_modules/.installed', () => {
  console.error('Installing dependencies, which can take a minute…');
  run('npm ci --include=dev --ignore-scripts --loglevel=error');
});

if (!process.argv.includes('--no-build')) {
  whenChanged(BUILD_INPUTS, 'dist/.built', () => {
    console.error('Building…');
    rmSync('dist', { recursive: true, force: true });
    run('npm run --silent build');
  });
}
