import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { scratchFolder, triagonal } from '../testing/run.ts';

const QUEEN = ['probe', '--fen', 'White KAe1 QDd5, Black KBc3'];

function useFolder(folder = scratchFolder()) {
  vi.stubEnv('TRIAGONAL_TABLES', folder);
  return folder;
}

describe('triagonal probe', () => {
  it('prints the value of each move, and keeps its tables', () => {
    const folder = useFolder();
    const [headline, best] = triagonal(QUEEN).stdout.split('\n');
    expect(headline).toBe('White to move: White mates in 8.');
    expect(best).toMatch(/^[KQ]\S+ +mates in 8$/);
    expect(readdirSync(folder).map((name) => name.split('-')[0])).toEqual(['KQvK', 'KvK']);
  });

  it.each([
    [
      'raumschach-classic',
      '5/5/5/5/5|5/5/5/5/5|5/5/5/1R3/5|5/5/1R3/5/5|5/5/5/2K2/k4 w - - 0 1',
      10,
    ],
    ['hdc', 'White Kc2-I Qg2-III, Black Kh1-I', 9],
  ])('solves a known ending of %s', (variant, fen, mateIn) => {
    useFolder();
    const { stdout } = triagonal(['probe', '--json', '--variant', variant, '--fen', fen]);
    expect(JSON.parse(stdout)).toMatchObject({ result: 'win', mateIn });
  });

  it('answers all the same where it cannot keep a table', () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    useFolder(join(file, 'tables'));
    expect(triagonal(QUEEN)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('mates in 8'),
      stderr: expect.stringContaining('will be built again'),
    });
  });

  it('names the limit for a position beyond the tables', () => {
    expect(triagonal(['probe', '--fen', 'White KAa1 RAb1 RAc1 RAd1, Black KEe5'])).toMatchObject({
      status: 1,
      stderr: 'error: Tables hold at most 4 men, kings included\n',
    });
  });
});
