import { describe, expect, it } from 'vitest';
import { readMen } from '../game/men.ts';
import { Snapshot } from '../game/snapshot.ts';
import { TriagonalError } from '../notation/error.ts';
import { MENAGERIE } from '../notation/testing/rule-sets.ts';
import { ROLES, SIDES } from '../rules/piece.ts';
import { diagramSvg } from './diagram.ts';
import { pieceSvg } from './pieces.ts';

function placed(svg, cell) {
  const [, piece, x, y] = svg.match(`href="#([\\w-]+)" x="(\\S+)" y="(\\S+)" data-cell="${cell}"`);
  return { piece, x: Number(x), y: Number(y) };
}

describe('diagramSvg', () => {
  const start = Snapshot.fromFen('raumschach');

  it.each([
    ['raumschach', 40],
    ['hdc', 158],
  ])('draws each piece of %s from a definition in the same file', (variant, count) => {
    const svg = diagramSvg(Snapshot.fromFen(variant));
    const used = [...svg.matchAll(/href="([^"]*)"/g)].map(([, target]) => target);
    expect(used).toHaveLength(count);
    for (const target of used) expect(svg).toContain(`id="${target.slice(1)}"`);
  });

  it('turns each level for Black', () => {
    expect(placed(diagramSvg(start), 'Aa1')).toEqual({ piece: 'white-rook', x: 32, y: 198 });
    const turned = diagramSvg(start, { orientation: 'black' });
    expect(placed(turned, 'Aa1')).toEqual({ piece: 'white-rook', x: 192, y: 38 });
  });

  it('wraps levels into rows', () => {
    const svg = diagramSvg(start, { columns: 1 });
    expect(placed(svg, 'Ba1').x).toBe(placed(svg, 'Aa1').x);
    expect(placed(svg, 'Ba1').y).toBeGreaterThan(placed(svg, 'Aa1').y);
    expect(() => diagramSvg(start, { columns: 0 })).toThrow(/columns/);
  });

  it('can leave out files and ranks, but not levels', () => {
    expect(diagramSvg(start)).toContain('>e</text>');
    const bare = diagramSvg(start, { coordinates: false });
    expect(bare).not.toContain('>e</text>');
    expect(bare).toContain('>E</text>');
  });

  it('marks the last move, and refuses a cell that the board lacks', () => {
    const svg = diagramSvg(start, { lastMove: { from: 'Aa1', to: 'Ba1' } });
    expect(svg).toContain('translate(52 218) rotate(0.00)');
    expect(() => diagramSvg(start, { lastMove: { from: 'Aa1', to: 'Zz9' } })).toThrow(/Zz9/);
  });

  it('keeps a title as text', () => {
    const svg = diagramSvg(start, { title: '</text><script>"&\u0000\ud800 ♞🦄' });
    expect(svg).not.toContain('<script');
    expect(svg).toContain('&#60;/text&#62;&#60;script&#62;&#34;&#38;   ♞🦄');
  });

  it('stacks the levels from the bottom up, so that a slide is a straight line', () => {
    const svg = diagramSvg(readMen('raumschach', 'White UAa1 UCc3 UEe5'), { view: 'stack' });
    const [low, middle, high] = ['Aa1', 'Cc3', 'Ee5'].map((cell) => placed(svg, cell));
    expect(high.y).toBeLessThan(low.y);
    expect(middle.x).toBeCloseTo((low.x + high.x) / 2);
    expect(middle.y).toBeCloseTo((low.y + high.y) / 2);
  });

  it('uses nothing but black and white when asked', () => {
    const shapes = [{ from: 'Cc3', brush: 'red' }];
    const lastMove = { from: 'Aa1', to: 'Ba1' };
    const svg = diagramSvg(start, { monochrome: true, shapes, lastMove });
    expect(new Set(svg.match(/(?<=(?:fill|stroke)=")#\w+/g))).toEqual(new Set(['#000', '#fff']));
    expect(svg).not.toContain('opacity');
  });

  it.each(['flat', 'stack'])('draws a new piece as a lettered token, in the %s view', (view) => {
    const svg = diagramSvg(readMen(MENAGERIE, 'White GAa1'), { view });
    expect(placed(svg, 'Aa1').piece).toBe('white-G');
    expect(svg).toMatch(/<g id="white-G".*>G<\/text><\/g>/);
  });

  it('refuses an option that it does not know', () => {
    const shapes = [{ from: 'Aa1', brush: 'pink' }];
    for (const options of [{ view: 'cube' }, { orientation: 'red' }, { shapes }])
      expect(() => diagramSvg(start, options)).toThrow(TriagonalError);
  });

  it('draws a position that is not legal', () => {
    expect(diagramSvg(Snapshot.empty('hdc'))).toContain('>VIII</text>');
  });
});

it('has a drawing of its own for every piece', () => {
  const drawings = SIDES.flatMap((side) => ROLES.map((role) => pieceSvg({ side, role })));
  expect(new Set(drawings).size).toBe(16);
});

it.each([
  { title: 'x'.repeat(100_000) },
  { notes: Array(101).fill('x') },
  { stipulation: 'a '.repeat(50_000) },
])('refuses a caption that would make the picture huge (%#)', (options) => {
  expect(() => diagramSvg(Snapshot.fromFen('raumschach'), options)).toThrow('may have 100 lines');
});
