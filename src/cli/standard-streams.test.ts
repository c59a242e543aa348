import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, scratchFolder } from './testing/run.ts';

test('a file is written whole though nobody reads the notices', async () => {
  const path = join(scratchFolder(), 'games.pgn');
  const child = spawn(process.execPath, [CLI, 'convert', '-', '--output', path]);
  child.stdout.destroy();
  child.stderr.destroy();
  child.stdin.end('1. Aa3 Ee3 *\n\n'.repeat(200));
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(readFileSync(path, 'utf8').match(/^\[Event /gm)).toHaveLength(200);
});
