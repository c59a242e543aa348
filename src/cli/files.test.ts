import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFileAtomically } from './files.ts';
import { CLI, scratchFolder } from './testing/run.ts';

function folderWithOldFile() {
  const folder = scratchFolder();
  const path = join(folder, 'games.pgn');
  writeFileSync(path, 'old', { mode: 0o600 });
  return { folder, path, state: () => [readdirSync(folder), readFileSync(path, 'utf8')] };
}

test('a file is replaced through its link, and keeps its permissions', async () => {
  const { folder, path } = folderWithOldFile();
  const link = join(folder, 'link');
  symlinkSync(path, link);
  await writeFileAtomically(link, 'new');
  expect([
    readFileSync(path, 'utf8'),
    statSync(path).mode & 0o777,
    lstatSync(link).isSymbolicLink(),
  ]).toEqual(['new', 0o600, true]);
});

test('a write that fails half way leaves only the old file', async () => {
  const { path, state } = folderWithOldFile();
  async function* failing() {
    yield 'half';
    throw new Error('cut off');
  }
  await expect(writeFileAtomically(path, failing())).rejects.toThrow('cut off');
  expect(state()).toEqual([['games.pgn'], 'old']);
});

test('so does one that is interrupted', async () => {
  const { path, state } = folderWithOldFile();
  const child = spawn(process.execPath, [CLI, 'convert', '-', '-o', path]);
  child.stdin.write('1. Aa3 *\n'.repeat(100));
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  await once(child, 'exit');
  expect(state()).toEqual([['games.pgn'], 'old']);
});

test('a path that cannot be written is bad input', async () => {
  const path = join(scratchFolder(), 'missing', 'games.pgn');
  await expect(writeFileAtomically(path, '')).rejects.toMatchObject({
    name: 'InputError',
    message: `Cannot write ${path}: no such file or folder`,
  });
});
