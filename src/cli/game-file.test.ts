import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { played, samplePath } from '../game/testing/helpers.ts';
import { scratchFolder, triagonal } from './testing/run.ts';

const ONE_BAD_GAME = '1. Aa3 1-0\n\n1. Aa5 *\n\n1. e4-IV *\n';

test('replay reports a bad game and goes on', () => {
  const { status, stdout, stderr } = triagonal(['replay', '-', '--json'], { input: ONE_BAD_GAME });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { variant: 'raumschach', plies: 1, fen: played('Aa3').fen(), result: '1-0' },
    { variant: 'hdc', plies: 1, fen: played('e4-IV', 'hdc').fen(), result: '*' },
  ]);
  expect(stderr).toMatch(/error: Game 2, line 3, move 1 \(White\).*Aa5[\s\S]*1 of 3 games/);
  expect(status).toBe(1);
});

test('replay sums up each game in words', () => {
  const { stdout } = triagonal(['replay', samplePath('annotated.pgn')]);
  expect(stdout).toContain(
    "Game 1: Müller, J. - O'Neill, S., Raumschach, 6 plies, 1-0 (resignation)",
  );
});

test('convert works in place, but never drops a bad game from its only copy', () => {
  const cwd = scratchFolder();
  const content = (name) => readFileSync(join(cwd, name), 'utf8');
  writeFileSync(join(cwd, 'good.txt'), 'Aa3');
  writeFileSync(join(cwd, 'bad.txt'), ONE_BAD_GAME);
  const convert = (from, to) => triagonal(['convert', from, '-o', to], { cwd }).status;

  expect([
    convert('good.txt', 'good.txt'),
    convert('bad.txt', 'bad.txt'),
    convert('bad.txt', 'new.pgn'),
  ]).toEqual([0, 1, 1]);
  expect(content('good.txt')).toContain('1. Aa2-Aa3 *');
  expect(content('bad.txt')).toBe(ONE_BAD_GAME);
  expect(content('new.pgn').match(/\[Event/g)).toHaveLength(2);
  expect(readdirSync(cwd).sort()).toEqual(['bad.txt', 'good.txt', 'new.pgn']);
});
