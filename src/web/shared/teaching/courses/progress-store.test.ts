import { expect, it } from 'vitest';
import { forgetCourse, progressStore, recordSolved } from './progress-store.ts';

it('reads version 1, and joins it with the progress made here', () => {
  recordSolved('hdc', 'rook-reach');
  recordSolved('hdc', 'duke-reach');
  const sample = { version: 1, data: { raumschach: ['promote'], hdc: ['rook-reach', 'promote'] } };
  progressStore.prepareImport(sample)();
  expect(progressStore.get()).toEqual({
    raumschach: ['promote'],
    hdc: ['duke-reach', 'promote', 'rook-reach'],
  });
  forgetCourse('hdc');
  expect(progressStore.get()).toEqual({ raumschach: ['promote'], hdc: [] });
});
