import { describe, expect, it } from 'vitest';
import { VARIANTS } from '../../../variants/built-in.ts';
import { allCells } from '../../model/cells.ts';
import { viewpoint } from '../testing/viewpoint.ts';
import { PRESETS } from './camera.ts';
import { pickCells } from './picking.ts';

const DESKTOP = { width: 700, height: 760 };
const PHONE = { width: 370, height: 320 };
const { raumschach, hdc } = VARIANTS;

function modelWith(targets, { tone = 'move', focusLevel = undefined } = {}) {
  const marks = new Map(targets.map((cell) => [cell, { target: { tone } }]));
  return { marks, pieces: new Map(), selected: 'Aa1', focusLevel };
}

describe.each(PRESETS)('seen from the preset %s', (preset) => {
  it('offers each of many targets, though a piece stands in front of all', () => {
    const targets = allCells(hdc).filter((_, index) => index % 7 === 0);
    for (const [viewport, touch] of [
      [DESKTOP, false],
      [PHONE, true],
    ]) {
      const view = viewpoint(hdc, viewport, { preset, spacing: 1.25 });
      const context = { ...view, model: modelWith(targets), pieceOn: () => 'b1-I' };
      for (const cell of targets)
        expect(pickCells(context, view.pointOf(cell), touch)[0]).toBe(cell);
    }
  });

  it.each(['white', 'black'])('shows %s every cell', (orientation) => {
    const view = viewpoint(hdc, PHONE, { preset, orientation });
    const outside = allCells(hdc)
      .map((cell) => view.pointOf(cell))
      .filter(({ x, y }) => x < 0 || y < 0 || x > PHONE.width || y > PHONE.height);
    expect(outside).toEqual([]);
  });
});

describe('from above, where levels cover one another', () => {
  const view = viewpoint(raumschach, DESKTOP, { preset: 'top', spacing: 1.25 });
  const pick = (model, pieceOn = () => undefined) =>
    pickCells({ ...view, model, pieceOn }, view.pointOf('Bc3', 0).addScalar(20), false);

  it('picks the nearest floor, or else the focused one, or else that of a target', () => {
    expect(pick(modelWith([]))[0]).toMatch(/^E/);
    expect(pick(modelWith([], { focusLevel: 1 }))).toEqual(['Bc3']);
    expect(pick(modelWith(['Bc3'], { focusLevel: 4 }))).toEqual(['Bc3']);
  });

  it('gives unplayable targets no precedence, and a visible piece precedence over floors', () => {
    expect(pick(modelWith(['Bc3'], { tone: 'preview' }))[0]).toMatch(/^E/);
    expect(pick({ ...modelWith(['Bc3']), selected: undefined })[0]).toMatch(/^E/);
    expect(pick(modelWith(['Bc3']), () => 'Dc2')).toEqual(['Dc2']);
  });

  it('asks which is meant of targets whose marks coincide', () => {
    const small = viewpoint(raumschach, PHONE, { preset: 'top', spacing: 1.25 });
    const context = { ...small, model: modelWith(['Ec2', 'Cc3', 'Ce5']), pieceOn: () => undefined };
    expect(pickCells(context, small.pointOf('Cc3'), true)).toEqual(['Cc3', 'Ec2']);
  });
});
