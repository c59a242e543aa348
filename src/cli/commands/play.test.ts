import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { movesOf, readOne } from '../../game/testing/helpers.ts';
import { fenOf } from '../../notation/testing/helpers.ts';
import { VARIANT_IDS } from '../../variants/built-in.ts';
import { CLI, scratchFolder, triagonal } from '../testing/run.ts';

function play(words, lines, cwd = scratchFolder()) {
  const run = triagonal(['play', ...words], { input: `${lines.join('\n')}\n`, cwd });
  expect(run.status).toBe(0);
  return { ...run, game: () => readOne(run.stdout.slice(run.stdout.indexOf('[Event'))).game };
}

test('two players reach mate, past a mistake', () => {
  const { stdout, stderr, game } = play(
    ['--side', 'both'],
    ['Aa3', 'NCb4', 'RAa1-Aa5', 'moves Ac2', 'Ac3', 'NAb3', 'Ab3'],
  );
  expect(stderr).toMatch(/blocked on Aa3[\s\S]*You can undo, save or quit/);
  expect(stdout).toContain('\nAc2-Ac3\n');
  expect(stdout).toContain('2. Ac2-Ac3  NCb4-Ab3#  Black wins by checkmate (0-1).');
  expect(stdout).not.toContain('\x1b');
  expect(game().outcome()?.reason).toBe('checkmate');
});

test.each(VARIANT_IDS)('the computer opens a game of %s and takes a resignation', (id) => {
  const game = play(['--variant', id, '--side', 'black', '--level', '1'], ['resign']).game();
  expect([game.variant, game.current.ply, game.tags.get('White'), game.outcome()]).toEqual([
    id,
    1,
    'Triagonal level 1',
    { winner: 'white', reason: 'resignation' },
  ]);
});

test('undo takes back a move and its reply', () => {
  const { stderr, game } = play(['--level', '1'], ['undo', 'Aa3', 'undo', 'Ab3']);
  expect(stderr).toBe('There is no move to take back.\n');
  expect(movesOf(game())).toMatch(/^Ab2-Ab3 \S+$/);
  expect(game().root.children).toHaveLength(1);
});

test('a hopeless computer offers to resign, and only then can that be accepted', () => {
  const moves =
    'Ab1Ac3 Dc5Cd5 Bc1Ec1 Ec4Ec3 Ec1Ed1 Cd5Ca2 Ad1Cd2 Ca2Cd2 Bc2Cd2 Da4Da3 Ac2Bc2 Db5Ae5 Ed1Ea1 Ed5Ee3 Bc2Bc3 De4De3 Ea1Ca3 Ee3De1 Ca3Ea5 Db4Db3 Ac1Ad1 De5Ce4 Be2Be3 Ea4Ea3 Be3Ce4 Eb4Eb3 Ea5Da5 Db3Cb3 Ce4Dd4 Eb5Cc5 Ae2Be2';
  const folder = scratchFolder();
  writeFileSync(join(folder, 'won.pgn'), moves);
  const words = ['won.pgn', '--variant', 'raumschach-classic', '--side', 'white'];
  expect(play(words, ['accept'], folder).stdout).toMatch(
    /offers to resign[\s\S]*White wins by resignation/,
  );
  expect(play([], ['accept']).stderr).toContain('has not offered');
});

test('a hint finds a mate, and a lost computer takes a draw', () => {
  const { stdout } = play(['--fen', fenOf('raumschach', 'kAa1 KCc3 QBb4 pBb2')], ['hint', 'draw']);
  expect(stdout).toMatch(/Hint: QBb4xBb2#\nDraw by agreement/);
});

test('between two players a draw needs both', () => {
  const { stdout, game } = play(['--side', 'both'], ['draw', 'Aa3', 'draw', 'draw']);
  expect(stdout).toMatch(/White offers[\s\S]*Black offers/);
  expect([game().current.ply, game().outcome()?.reason]).toEqual([1, 'agreement']);
});

test('save spares other files, and a saved game can be continued', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'other.pgn'), 'precious');
  const { stderr } = play(
    ['--side', 'both'],
    ['Aa3', 'save other.pgn', 'save my game.pgn', 'Ee3', 'save'],
    cwd,
  );
  expect(stderr).toContain('other.pgn exists');
  expect(readFileSync(join(cwd, 'other.pgn'), 'utf8')).toBe('precious');
  play(['my game.pgn', '--side', 'both'], ['Aa4', 'save! other.pgn'], cwd);
  expect(movesOf(readOne(readFileSync(join(cwd, 'other.pgn'))).game)).toBe(
    'Aa2-Aa3 Ee4-Ee3 Aa3-Aa4',
  );
});

test.each(['SIGINT', 'SIGHUP'])('%s loses no game', async (signal) => {
  const home = scratchFolder();
  const child = spawn(process.execPath, [CLI, 'play', '--side', 'both'], {
    env: { ...process.env, HOME: home, XDG_DATA_HOME: home },
  });
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
    if (output.includes('Black to move') && !child.killed) child.kill(signal);
  });
  child.stdin.write('Aa3\n');
  await once(child, 'close');
  const [, path] = /To continue: triagonal play "(.+)" --side both/.exec(output);
  expect(movesOf(readOne(readFileSync(path)).game)).toBe('Aa2-Aa3');
});
