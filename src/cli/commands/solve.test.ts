import { Command } from 'commander';
import { afterEach, expect, it, vi } from 'vitest';
import { fenOf } from '../../solver/testing/positions.ts';
import { triagonal } from '../testing/run.ts';
import { addSolveCommand } from './solve.ts';

const ZUGZWANG = fenOf('raumschach', 'KBe4 QEc3 pEe4 kEd5');
const COOKED = fenOf('raumschach', 'kAe1 KBb2 QCe2');
const THREE_MOVER = fenOf('raumschach', 'KCa1 BCd1 NCc3 REb4 kEa2 pEb2');

async function solve(fen, ...options) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  log.mockClear();
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addSolveCommand(program);
  await program.parseAsync(['solve', '--fen', fen, ...options], { from: 'user' });
  return log.mock.calls.join('\n');
}

afterEach(() => vi.restoreAllMocks());

it('prints the length and the keys as JSON, or null and none', async () => {
  expect(await solve(ZUGZWANG, '--mate', '3', '--json')).toBe('{"mateIn":2,"keys":["Be4Cd5"]}');
  expect(await solve(ZUGZWANG, '--mate', '1', '--json')).toBe('{"mateIn":null,"keys":[]}');
});

it('words the answer', async () => {
  expect(await solve(ZUGZWANG, '--mate', '2')).toBe('White mates in 2, with one key:\n1. KBe4-Cd5');
  expect(await solve(THREE_MOVER, '--mate', '2')).toBe('White has no mate in 2 or fewer.');
  expect(await solve(fenOf('raumschach', 'KAa1 qBb2 kCc3'), '--mate', '2')).toBe(
    'No mate: White is checkmated.',
  );
});

it('lists defences with the same answer together', async () => {
  expect(await solve(COOKED, '--mate', '2', '--tree')).toContain(
    '1. KBb2-Cc3 (threat: 2. QCe2-Bd2#)\n  1... KAe1-Ad1, KAe1-Ad2\n    2. QCe2-Bd2#',
  );
});

it('keeps defences apart where the answer captures after only one of them', async () => {
  const tree = await solve(THREE_MOVER, '--mate', '3', '--tree');
  expect(tree).toContain('1. REb4-Eb3 (zugzwang)');
  expect(tree).toContain('1... Eb2-Db2\n    2. BCd1-Ca4+, BCd1-Eb1+ (mate on move 3)');
  expect(tree).toContain('1... Eb2-Eb1=B, Eb2-Eb1=Q\n    2. BCd1-Ca4+, BCd1xEb1+ (mate on move 3)');
});

it('gives the tree to the depth asked for', async () => {
  const { tree } = JSON.parse(await solve(THREE_MOVER, '--mate', '3', '--tree', '2', '--json'));
  expect(tree[0].defences.find(({ move }) => move === 'Eb2Db2').answers[0]).toMatchObject({
    move: 'Cd1Ca4',
    defences: [{ move: 'Ea2Ea1', mateIn: 1, answers: [{ move: 'Cc3Ec2' }] }],
  });
});

const HELPMATE = 'White KAc1 REa2 NDd2, Black KCa1';
const LINE = ['Ca1Ba1', 'Dd2Bc2', 'Ba1Aa1', 'Ea2Aa2'];
const pose = (stipulation, ...options) =>
  solve(HELPMATE, '--variant', 'raumschach-classic', '--stipulation', stipulation, ...options);

it('prints a stipulation’s solutions as JSON, with shorter ones and twins apart', async () => {
  expect(JSON.parse(await pose('h#2', '--json'))).toEqual({
    stipulation: 'h#2',
    solutions: [LINE],
  });
  expect(JSON.parse(await pose('h#3', '--json', '--max-lines', '2'))).toMatchObject({
    shorter: [LINE],
    complete: false,
  });
  const { twins } = JSON.parse(await pose('h#2', '--json', '--twin', 'remove Ea2'));
  expect(twins).toMatchObject([{ twin: 'remove Ea2', solutions: [] }]);
});

it('solves a file’s problems under the rule set asked for, and goes on past bad ones', () => {
  const fen = fenOf('raumschach', 'KAc1 REa2 NDd2 kCa1').replace(' w ', ' b ');
  const tags = ['[Stipulation "x#2"]', '[Event "?"]', '[Stipulation "h#2"]'];
  const input = tags.map((tag) => `[FEN "${fen}"]\n${tag}\n\n*\n\n`).join('');
  const { status, stdout, stderr } = triagonal(['solve', '-', '--variant', 'raumschach-classic'], {
    input,
  });
  expect(stdout).toContain('h#2 (3+1) Raumschach Classic');
  expect(stderr).toMatch(/Game 1, line 1: "x#2" is not.*\n.*Game 2, line 6: It has no Stipulation/);
  expect(status).toBe(1);
});

it.each([
  [[]],
  [['--stipulation', 's#2.5']],
  [['--stipulation', '#2', '--mate', '2']],
  [['--mate', '0']],
  [['--mate', '33']],
])('refuses the options %j', async (options) => {
  await expect(solve(ZUGZWANG, ...options)).rejects.toMatchObject({ name: 'CommanderError' });
});
