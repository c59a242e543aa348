import { expect, it } from 'vitest';
import { MENAGERIE } from '../../../notation/testing/rule-sets.ts';
import { installFakeStorage } from '../../kit/storage/testing/fake-storage.ts';
import { draftStore } from './draft-store.ts';

const WRITTEN_BY_0_1 =
  '{"version":1,"data":{"variant":"raumschach","fen":"5/5/5/5/5|5/5/5/5/5|5/5/2U2/5/5|5/5/5/5/5|5/5/5/5/5 b - - 0 1"}}';

function reloaded(text) {
  installFakeStorage().setItem('triagonal:editor', text);
  draftStore.refresh();
  return draftStore.get();
}

it('reads the position that 0.1 stored', () => {
  expect(reloaded(WRITTEN_BY_0_1)).toEqual(JSON.parse(WRITTEN_BY_0_1).data);
});

it('keeps a rule file and a problem’s terms', () => {
  const terms = { stipulation: 'h#2', twins: ['remove Aa1'], author: 'A. Composer' };
  const data = { variant: MENAGERIE.ref, fen: MENAGERIE.start, terms };
  expect(reloaded(JSON.stringify({ version: 2, data }))).toEqual(data);
});
