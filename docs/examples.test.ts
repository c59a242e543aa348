// Runs the examples of the reference pages against the built package.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, scratchFolder } from '../src/cli/testing/run.ts';
import { readOne } from '../src/game/testing/helpers.ts';
import { LIMITS } from '../src/notation/limits.ts';

const page = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

const RUNNERS = {
  /** A line `expression; // → value` is an assertion. */
  js(code) {
    const program = code.replace(
      /^\s*(.+); \/\/ → (.+)$/gm,
      'assert.deepStrictEqual($1, $2); checked++;',
    );
    // Inside the package, its own name resolves to it.
    const cwd = scratchFolder(dirname(CLI));
    writeFileSync(
      join(cwd, 'example.js'),
      `import assert from 'node:assert'; let checked = 0;\n${program}\nconsole.log(checked);`,
    );
    const checked = execFileSync(process.execPath, ['example.js'], { cwd, encoding: 'utf8' });
    expect(Number(checked)).toBe(code.split('// →').length - 1);
  },
  /** `$ cat FILE` makes the file that it shows. */
  console(session) {
    const cwd = scratchFolder();
    for (const step of session.split(/^\$ /m).slice(1)) {
      const [, command, output] = /^(.*)\n([\s\S]*)$/.exec(step);
      if (command.startsWith('cat ')) writeFileSync(join(cwd, command.slice(4)), output);
      const script = `exec 2>&1; triagonal() { "$0" "$CLI" "$@"; }; ${command}`;
      const options = { cwd, encoding: 'utf8', env: { ...process.env, CLI } };
      expect(execFileSync('sh', ['-c', script, process.execPath], options)).toBe(output);
    }
  },
  pgn(text) {
    expect(readOne(text).game.current.ply).toBeGreaterThan(0);
  },
};

describe.each([
  'programming/formats.md',
  'using/cli.md',
  'programming/library.md',
  'programming/rule-files.md',
  'programming/problems.md',
])('%s', (name) => {
  const examples = [...page(name).matchAll(/^```(js|console|pgn)\n([\s\S]*?)^```/gm)];
  test.each(examples.map(([, language, text]) => [language, text]))(
    'example %#, in %s',
    (language, text) => RUNNERS[language](text),
  );
});

test('every error code, reason and notice is documented', () => {
  const report = page('api-report.txt');
  const unions = report.match(/^type (?:ErrorCode|\w+Fault|RefusalReason) = .*$/gm).join();
  const codes = [...unions.matchAll(/"(.+?)"/g)].map(([, code]) => code);
  const notices = [...report.matchAll(/^ {4}"([\w-]+)": \{/gm)].map(([, code]) => code);
  expect(Math.min(codes.length, notices.length)).toBeGreaterThan(0);
  expect(codes.filter((code) => !page('programming/library.md').includes(`\`${code}\``))).toEqual(
    [],
  );
  expect(notices.filter((code) => !page('programming/formats.md').includes(`\`${code}\``))).toEqual(
    [],
  );
});

test('the stated limits are the real ones', () => {
  for (const [reason, limit] of Object.entries(LIMITS))
    expect(page('programming/formats.md')).toMatch(
      new RegExp(`${reason}\` +\\| ${limit.toLocaleString('en')} `),
    );
});
