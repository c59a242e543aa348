import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * The app's code as one text. It is not read by `import.meta.glob`, since knip counts every file
 * that such a glob matches as an entry, and then overlooks its unused exports.
 */
export function appSource(): string {
  const root = fileURLToPath(new URL('../..', import.meta.url));
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => readFileSync(join(root, path), 'utf8'))
    .join('\n');
}
