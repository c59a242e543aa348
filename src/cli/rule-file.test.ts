import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MENAGERIE } from '../notation/testing/rule-sets.ts';
import { CLI, scratchFolder, triagonal } from './testing/run.ts';

function withFile(words, input = '', json = MENAGERIE.ref) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'my rules.json'), JSON.stringify(json));
  return triagonal(words, { cwd, input });
}

const ENGINE = `"${process.execPath}" "${CLI}" uci`;

test.each([
  [['perft', '3'], '', 'Nodes searched: 752464'],
  [['play', '--side', 'both'], 'ZAb1-Ad4\n', '1. ZAb1-Ad4'],
  [['convert', '-'], '1. ZAd4', '[VariantRules "{'],
  [['analyse', '--depth', '1'], '', '1. '],
  [['diagram'], '', '>Z</text>'],
  [['solve', '--mate', '1', '--fen', 'White KBc3 QBb5 ZDf1, Black KAa1'], '', 'QBb5-Bb2#'],
  [
    ['match', ENGINE, ENGINE, '--games', '2', '--nodes', '9', '--max-plies', '8'],
    '',
    'White scores 50.0%',
  ],
])('%j takes a rule file', (words, input, shown) => {
  const { status, stdout, stderr } = withFile([...words, '--variant', 'my rules.json'], input);
  expect([status, stdout], stderr).toEqual([0, expect.stringContaining(shown)]);
});

test('UCI loads a rule file, and a bad path changes nothing', () => {
  const commands = [
    'setoption name VariantPath value my rules.json',
    'setoption name UCI_Variant value menagerie',
    'setoption name VariantPath value missing.json',
    'position startpos',
    'go perft 3',
  ];
  const { stdout } = withFile(['uci'], `${commands.join('\n')}\n`);
  expect(stdout).toMatch(/^info string error: .*missing\.json.*Nodes searched: 752464/s);
});

test('a bad file is named with its field', () => {
  const { status, stderr } = withFile(['perft', '1', '--variant', 'my rules.json'], '', {
    ...MENAGERIE.ref,
    version: 2,
  });
  expect([status, stderr]).toEqual([
    1,
    'error: my rules.json: Invalid rule file: "version" is 2, which needs a newer Triagonal\n',
  ]);
});
