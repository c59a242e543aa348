import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProgram } from './program.ts';
import { triagonal } from './testing/run.ts';

const manual = readFileSync(new URL('../../docs/using/cli.md', import.meta.url), 'utf8');

test.each(createProgram().commands.map((command) => [command.name(), command]))(
  '%s has an example in its help and a row in the manual',
  (name, command) => {
    let help = '';
    command
      .configureOutput({
        writeOut: (text) => {
          help += text;
        },
      })
      .outputHelp();
    expect(help).toMatch(new RegExp(`Examples?:\n  .*triagonal ${name}`));
    expect(manual).toContain(`| \`${name}`);
  },
);

test.each([
  ['--help', 0, ''],
  ['replay missing.pgn', 1, 'Cannot read missing.pgn: no such file or folder'],
  ['replay .', 1, 'it is a folder'],
  ['replay -', 1, 'No game found'],
  ['play --fen nonsense', 1, 'Invalid position string'],
  ['reply', 2, 'Did you mean replay?'],
  ['replay', 2, 'missing required argument'],
  ['convert - --variant go', 2, 'raumschach-classic'],
  ['play --level 9', 2, 'from 1 to 8'],
])('%s exits with %i, without a stack trace', (words, status, message) => {
  const run = triagonal(words.split(' '));
  expect([run.status, run.stdout === '']).toEqual([status, status !== 0]);
  expect(run.stderr).toContain(message);
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test('--fen takes a list of men outside the solver too', () => {
  const { stdout } = triagonal(['perft', '1', '--fen', 'White KAa1, Black KEe5']);
  expect(stdout).toContain('Nodes searched: 7');
});
