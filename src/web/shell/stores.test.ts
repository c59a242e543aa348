import { expect, test } from 'vitest';
import { STORES } from '../kit/storage/registry.ts';
import { appSource } from '../kit/testing/app-source.ts';
import './stores.ts';

test('the list has every store in the app', () => {
  const definitions = appSource().match(/(?<!function )\bdefine(Store|Records)[<(]/g);
  expect(STORES.size).toBe(definitions?.length);
});
