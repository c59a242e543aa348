// Runs a TypeScript tool or benchmark as one bundle. Across module boundaries V8 cannot fold the
// rules' tables and constants, which makes the search several times slower than it ships.
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'tsdown';

const [entry] = process.argv.splice(2, 1);
mkdirSync('.cache', { recursive: true });
const outDir = mkdtempSync(join('.cache', 'bundle-'));
process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));

const shared = {
  config: false,
  outDir,
  dts: false,
  clean: false,
  fixedExtension: false,
  logLevel: 'error',
};
const deps = { skipNodeModulesBundle: true };
await build({ ...shared, deps, entry: { main: resolve(entry) } });
await build({ ...shared, entry: 'src/engine/node-worker.ts' });
cpSync('src/engine/networks', join(outDir, 'networks'), { recursive: true });
await import(pathToFileURL(join(outDir, 'main.js')).href);
