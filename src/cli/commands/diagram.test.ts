import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { GifReader } from 'omggif';
import { afterAll, expect, it } from 'vitest';
import { addDiagramCommand } from './diagram.ts';

const folder = mkdtempSync(join(tmpdir(), 'triagonal-diagram-'));
const file = join(folder, 'diagram.svg');
afterAll(() => rmSync(folder, { recursive: true }));

async function diagram(...options) {
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addDiagramCommand(program);
  await program.parseAsync(['diagram', '-o', file, ...options], { from: 'user' });
  return readFileSync(file, 'utf8');
}

it('draws the position after moves, however they are split or numbered', async () => {
  const svg = await diagram('--variant', 'hdc', '--moves', 'e4-IV', 'e5-IV');
  expect(svg).toMatch(/href="#black-pawn"[^>]*data-cell="e5-IV"/);
  expect(await diagram('--variant', 'hdc', '--moves', ' 1.e4–IV  1... e5–IV')).toBe(svg);
});

it('reads "e.p." as part of its move', async () => {
  const moves = '1. e4-IV a6-I 2. e5-IV d5-IV 3. exd6-IV e.p.';
  expect(await diagram('--variant', 'hdc', '--moves', moves)).not.toContain('data-cell="d5-IV"');
});

it('reads a file under the rule set asked for', async () => {
  const path = join(folder, 'game.txt');
  writeFileSync(path, '1. e4-II');
  const svg = await diagram(path, '--variant', 'three-decks');
  expect(svg).toBe(await diagram('--variant', 'three-decks', '--moves', 'e4-II'));
});

it('draws a lone unicorn with its captions and arrows', async () => {
  const look = ['--view', 'stack', '--stipulation', 'h#2', '--arrow', 'Cc3 Ee5 red'];
  const svg = await diagram('--fen', 'White UCc3', ...look);
  expect(svg).toMatch(/href="#white-unicorn"[^>]*data-cell="Cc3"/);
  for (const part of ['>h#2<', '>(1+0)<', 'fill="#d92632"']) expect(svg).toContain(part);
});

it('writes a PNG under a name that says so, and no SVG under another picture’s name', async () => {
  const path = join(folder, 'x.PNG');
  const [, width] = /width="(\d+)"/.exec(await diagram());
  await diagram('-o', path, '--scale', '2');
  const png = readFileSync(path);
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(2 * width);
  await expect(diagram('-o', join(folder, 'x.jpg'))).rejects.toThrow(/\.svg or \.png/);
});

it('animates a game, or the moves given', async () => {
  const [game, gif] = [join(folder, 'short.pgn'), join(folder, 'short.GIF')];
  writeFileSync(game, '1. Aa3 NCb4 2. Ac3 *');
  const frames = () => new GifReader(readFileSync(gif)).numFrames();
  await diagram(game, '--moves', 'NAb3', '-o', gif);
  expect(frames()).toBe(5);
  await diagram('--moves', 'Aa3 NCb4 Ac3', '--to', '1', '-o', gif);
  expect(frames()).toBe(3);
  await expect(diagram(game, '--from', '3', '-o', gif)).rejects.toThrow('no moves between');
});

it('leaves the old file when the input is bad', async () => {
  const old = await diagram('--title', 'Start');
  await expect(diagram('--moves', 'Aa1-Ee5')).rejects.toMatchObject({ code: 'illegal-move' });
  await expect(diagram('--fen', '5/5 w - -')).rejects.toMatchObject({ code: 'invalid-fen' });
  await expect(diagram('--orientation', 'red')).rejects.toThrow(/white, black/);
  expect(readFileSync(file, 'utf8')).toBe(old);
});
