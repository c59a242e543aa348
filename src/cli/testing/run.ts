import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The command as it ships, which `npm test` builds first. */
export const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));

/** An empty folder that is deleted after the test. */
export function scratchFolder(parent = tmpdir()): string {
  const folder = realpathSync(mkdtempSync(join(parent, 'triagonal-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function triagonal(
  words: string[],
  { input = '', cwd = '.' } = {},
): { status: number | null; stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...words], {
    input,
    cwd,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
