import { expect, it } from 'vitest';
import { VARIANTS } from '../variants/built-in.ts';
import { layOutToFit } from './flat/layout.ts';
import { DEFAULT_PREFERENCES } from './host/host.ts';
import { AID_PRESETS, presetOf } from './model/aids.ts';
import { viewFor } from './view-choice.ts';

const phone = { preferences: DEFAULT_PREFERENCES, touch: true };
const { raumschach, hdc } = VARIANTS;

it.each([
  [382, 690],
  [367, 410],
  [312, 330],
])('starts 5×5×5 in the stack, and HDC flat, in %i×%i of a phone', (width, height) => {
  expect(viewFor(phone, {}, raumschach, { width, height }).mode).toBe('stack');
  expect(viewFor(phone, {}, hdc, { width, height }).mode).toBe('flat');
});

it('shows all five levels in a row on a phone held sideways', () => {
  const box = { width: 533, height: 286 };
  const { mode, smallestCell } = viewFor(phone, {}, raumschach, box);
  const request = { box, count: 5, across: 5, down: 5, upwards: true, large: false };
  expect(mode).toBe('flat');
  expect(layOutToFit(request, smallestCell).enlarged).toBeUndefined();
});

it('takes the stack in a small window, and the row of levels in a wide and low one', () => {
  const mouse = { ...phone, touch: false };
  expect(viewFor(mouse, {}, raumschach, { width: 620, height: 480 }).mode).toBe('stack');
  expect(viewFor(mouse, {}, raumschach, { width: 900, height: 480 }).mode).toBe('flat');
});

it('keeps the view that the user chose', () => {
  const preferences = { ...DEFAULT_PREFERENCES, mode: 'flat' } as const;
  const box = { width: 382, height: 690 };
  expect(viewFor({ ...phone, preferences }, {}, raumschach, box).mode).toBe('flat');
});

it('names the preset of stored aids, unless they are the user’s own mix', () => {
  expect(presetOf(DEFAULT_PREFERENCES.aids)).toBe('standard');
  expect(presetOf({ ...AID_PRESETS.many })).toBe('many');
  expect(presetOf({ ...DEFAULT_PREFERENCES.aids, classes: true })).toBeUndefined();
});
