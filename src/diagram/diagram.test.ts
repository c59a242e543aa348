import { describe, expect, it } from 'vitest';
import { Snapshot } from '../game/snapshot.ts';
import { ROLES, SIDES } from '../rules/piece.ts';
import { drawDiagram } from './diagram.ts';
import { pieceSvg } from './pieces.ts';

function placed(svg, cell) {
  const [, piece, x, y] = svg.match(`href="#([\\w-]+)" x="(\\d+)" y="(\\d+)" data-cell="${cell}"`);
  return { piece, x: Number(x), y: Number(y) };
}

describe('drawDiagram', () => {
  const start = Snapshot.fromFen('raumschach');

  it.each([
    ['raumschach', 40],
    ['hdc', 158],
  ])('draws each piece of %s from a definition in the same file', (variant, count) => {
    const svg = drawDiagram(Snapshot.fromFen(variant));
    const used = [...svg.matchAll(/href="([^"]*)"/g)].map(([, target]) => target);
    expect(used).toHaveLength(count);
    for (const target of used) expect(svg).toContain(`id="${target.slice(1)}"`);
  });

  it('turns each level for Black', () => {
    expect(placed(drawDiagram(start), 'Aa1')).toEqual({ piece: 'white-rook', x: 32, y: 198 });
    const turned = drawDiagram(start, { orientation: 'black' });
    expect(placed(turned, 'Aa1')).toEqual({ piece: 'white-rook', x: 192, y: 38 });
  });

  it('wraps levels into rows', () => {
    const svg = drawDiagram(start, { columns: 1 });
    expect(placed(svg, 'Ba1').x).toBe(placed(svg, 'Aa1').x);
    expect(placed(svg, 'Ba1').y).toBeGreaterThan(placed(svg, 'Aa1').y);
    expect(() => drawDiagram(start, { columns: 0 })).toThrow(/columns/);
  });

  it('can leave out files and ranks, but not levels', () => {
    expect(drawDiagram(start)).toContain('>e</text>');
    const bare = drawDiagram(start, { coordinates: false });
    expect(bare).not.toContain('>e</text>');
    expect(bare).toContain('>E</text>');
  });

  it('marks the last move, and refuses a cell that the board lacks', () => {
    const svg = drawDiagram(start, { lastMove: { from: 'Aa1', to: 'Ba1' } });
    expect(svg).toContain('translate(52 218) rotate(0.00)');
    expect(() => drawDiagram(start, { lastMove: { from: 'Aa1', to: 'Zz9' } })).toThrow(/Zz9/);
  });

  it('keeps a title as text', () => {
    const svg = drawDiagram(start, { title: '</text><script>"&\u0000\ud800 ♞🦄' });
    expect(svg).not.toContain('<script');
    expect(svg).toContain('&#60;/text&#62;&#60;script&#62;&#34;&#38;   ♞🦄');
  });

  it('draws a position that is not legal', () => {
    expect(drawDiagram(Snapshot.empty('hdc'))).toContain('>VIII</text>');
  });
});

it('has a drawing of its own for every piece', () => {
  const drawings = SIDES.flatMap((side) => ROLES.map((role) => pieceSvg({ side, role })));
  expect(new Set(drawings).size).toBe(16);
});
