import { Command } from 'commander';
import { expect, test, vi } from 'vitest';
import { takeFlagsFromEnvironment } from './environment.ts';

function optionsWith(variables: Record<string, string>, words: string[] = []) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(`TRIAGONAL_${name}`, value);
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  const command = program
    .command('serve')
    .option('--port <n>', '', Number, 5125)
    .option('--public-url <url>')
    .option('--trust-proxy [addresses]')
    .option('--bots [levels]', '', (text) => text.split(','))
    .option('--no-bots');
  takeFlagsFromEnvironment(program, command);
  program.parse(['serve', ...words], { from: 'user' });
  return command.opts();
}

test.each([
  [
    { PORT: '0', PUBLIC_URL: 'https://a.example' },
    { port: 0, publicUrl: 'https://a.example' },
  ],
  [{ PORT: '', PUBLIC_URL: ' ', TRUST_PROXY: '', NO_BOTS: '' }, {}],
  [
    { TRUST_PROXY: 'true', NO_BOTS: '1' },
    { trustProxy: true, bots: false },
  ],
  [{ TRUST_PROXY: '0', NO_BOTS: 'false' }, { trustProxy: false }],
  [
    { TRUST_PROXY: '10.0.0.0/8', BOTS: '1' },
    { trustProxy: '10.0.0.0/8', bots: ['1'] },
  ],
  [{ BOTS: 'off' }, { bots: false }],
])('the environment %j gives %j', (variables, options) => {
  expect(optionsWith(variables)).toEqual({ port: 5125, ...options });
});

test('a flag wins over the environment', () => {
  const words = ['--port', '1', '--trust-proxy'];
  expect(optionsWith({ PORT: '2', TRUST_PROXY: 'no' }, words)).toEqual({
    port: 1,
    trustProxy: true,
  });
});

test('a bad value is refused by the name of its variable', () => {
  expect(() => optionsWith({ NO_BOTS: 'perhaps' })).toThrow(
    'TRIAGONAL_NO_BOTS cannot be "perhaps"',
  );
});
