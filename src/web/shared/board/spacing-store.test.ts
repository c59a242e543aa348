import { expect, it } from 'vitest';
import { spacingStore } from './spacing-store.ts';

it('reads version 1, and refuses a spacing that would flatten the cube', () => {
  spacingStore.prepareImport({ version: 1, data: { 5: 1.25, 8: 4.5 } })();
  expect(spacingStore.get()).toEqual({ 5: 1.25, 8: 4.5 });
  expect(() => spacingStore.prepareImport({ version: 1, data: { 5: 0 } })).toThrow();
});
