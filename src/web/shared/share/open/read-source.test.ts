import { describe, expect, it } from 'vitest';
import { Game } from '../../../../game/game.ts';
import { FLAT_CHESS, MENAGERIE } from '../../../../notation/testing/rule-sets.ts';
import { VARIANTS } from '../../../../variants/built-in.ts';
import { fileStem } from '../game-names.ts';
import { readSource } from './read-source.ts';

const GOOD = '[White "Zoë"]\n[Variant "raumschach"]\n\n1. Aa2-Aa3 {Hm.} (1. Ab2-Ab3) 1-0\n\n';
const BAD = '[Variant "raumschach"]\n\n1. RAa1-Aa4 *\n\n';

async function read(source, options?) {
  const entries = [];
  for await (const entry of readSource(source, options)) entries.push(entry);
  return entries;
}

describe('reading what the user offers', () => {
  it('lists every game of several files, and names the file of a bad one', async () => {
    const utf16 = Buffer.from(`\uFEFF${GOOD}`, 'utf16le');
    const entries = await read([new File([GOOD, BAD, GOOD], 'a.pgn'), new File([utf16], 'b.pgn')]);
    expect(entries.map(({ title }) => title)).toEqual(['Zoë – ?', undefined, 'Zoë – ?', 'Zoë – ?']);
    expect(entries[1]).toMatchObject({
      fileName: 'a.pgn',
      error: { details: { game: 2, line: 8 } },
    });
    expect(entries[3].open().root.children).toHaveLength(2);
  });

  it('says which rule set it assumed for a position, and obeys an override', async () => {
    const text = ` "${VARIANTS.raumschach.start.replaceAll('|', ' |\n')}" `;
    const [assumed] = await read(text);
    expect(assumed.notices).toMatchObject([{ code: 'variant-assumed' }]);
    const [chosen] = await read(text, { variant: 'raumschach-classic' });
    expect(chosen.open().variant).toBe('raumschach-classic');
    expect(chosen.open().fen()).toBe(VARIANTS.raumschach.start);
  });

  it('reads a list of men, but not a game that begins with a colour', async () => {
    const [men] = await read('White Ke1-IV, Black Ke8-IV Dd4-V. Black to move');
    expect([men.open().variant, men.open().turn()]).toEqual(['hdc', 'black']);
    const [checked] = await read('White KAc1 QDa2, Black KCa1');
    expect(checked.open().turn()).toBe('black');
    const [game] = await read('White wins quickly\n1. Aa2-Aa3');
    expect(game.plies).toBe(1);
  });

  it('reads men, positions and moves under house rules, and names a man that does not fit', async () => {
    const men = 'White KAc1 ZDd2, Black KCa1';
    expect((await read(men))[0].error.details).toMatchObject({ reason: 'man', input: 'ZDd2' });
    for (const [text, variant] of [
      [men, MENAGERIE],
      ['1. ZAb1-Cb4', MENAGERIE],
      [`#/analysis?v=1&variant=hdc&moves=Ab1Cb4`, MENAGERIE],
      [FLAT_CHESS.start, FLAT_CHESS],
      ['1. e4 e5 2. Nf3 Nc6\n3. Bb5 a6 4. O-O', FLAT_CHESS],
    ])
      expect((await read(text, { variant }))[0].open().rules.key).toBe(variant.key);
  });

  it('keeps the moves that follow a position', async () => {
    const [entry] = await read(`[FEN "${VARIANTS.raumschach.start}"]\n\n1. Aa2-Aa3`);
    expect(entry.plies).toBe(1);
  });

  it('opens a link from any host, and refuses a damaged one', async () => {
    const link = 'https://example.org/chess/#/analysis?v=1&variant=hdc&moves=e2-IVe4-IV';
    expect((await read(`${link}\n`))[0].open().history()).toMatchObject([{ san: 'e4-IV' }]);
    expect((await read(link.replace('v=1', 'v=9')))[0].error.code).toBe('invalid-link');
  });

  it('stops early without passing off half a game', async () => {
    const controller = new AbortController();
    const seen = [];
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    const reading = async () => {
      for await (const entry of readSource(GOOD.repeat(1000), options)) seen.push(entry.result);
    };
    await expect(reading()).rejects.toThrow('abort');
    expect(seen.length).toBeLessThan(1000);
    expect(new Set(seen)).toEqual(new Set(['1-0']));
  });
});

it('makes a file name of any players', () => {
  const game = new Game('hdc');
  game.tags.set('White', '../Zoë: "Z"').set('Black', '李').set('Date', '1999.02.03');
  expect(fileStem(game)).toBe('hdc-Zoë-Z-李-1999-02-03');
});
