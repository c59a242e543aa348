import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const IMPORT = /(?:^(?:import|export) (?!type )[^;']*|\bimport\()'(\.[^']+\.tsx?)'/gm;
// What a glob imports is not followed, so it counts too.
const STORE = /from 'zustand|import\.meta\.glob/;

function reachesStore(file, seen = new Set()) {
  if (seen.has(file)) return false;
  seen.add(file);
  const source = readFileSync(file, 'utf8');
  return (
    file.includes('/kit/storage/') ||
    STORE.test(source) ||
    [...source.matchAll(IMPORT)].some(([, path]) =>
      reachesStore(posix.join(file, '..', path), seen),
    )
  );
}

/** The app's test files that import a store, however indirectly. */
export function testsWithStores() {
  return readdirSync('src/web', { recursive: true })
    .map((name) => `src/web/${name.replaceAll('\\', '/')}`)
    .filter((file) => /\.test\.tsx?$/.test(file) && reachesStore(file));
}
