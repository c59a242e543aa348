import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Game } from '../../../game/game.ts';
import { STORES } from '../../kit/storage/registry.ts';
import { installFakeStorage } from '../../kit/storage/testing/fake-storage.ts';
import '../editor/draft-store.ts';
import { resolveStudy } from '../../shared/studies/open-study.ts';
import { remarkOf, setRemark } from './notes.ts';
import './preferences-store.ts';
import { Study } from '../../shared/studies/study.ts';
import { studyStore, UNEDITED_KEPT } from '../../shared/studies/study-store.ts';

const LINK = 'v=1&variant=raumschach&moves=Aa2Aa3.Eb5Cb4';
const VERSION_1 = {
  analyses: [
    {
      id: 'k3x',
      seenAt: 1700000000000,
      edited: true,
      pgn: '[White "Ada"]\n[Variant "hdc"]\n\n1. e4-IV (1. d4-IV {Quieter.}) 1... e5-IV *',
      path: [1],
      orientation: 'black',
      evaluations: [
        {
          score: { cp: 20 },
          moves: ['d2-IVd4-IV'],
          played: { move: 'e2-IVe4-IV', score: { cp: 5 } },
        },
        null,
        { score: { mate: 9 }, moves: [] },
      ],
      title: 'Ada – ?',
      variant: 'hdc',
      plies: 2,
    },
  ],
  'analysis-preferences': { engine: false, lines: 2, arrows: false, effort: 'deep' },
  editor: {
    variant: 'raumschach-classic',
    fen: '5/5/5/5/5|5/5/5/5/5|5/5/2U2/5/5|5/5/5/5/5|5/5/5/5/5 b - - 0 1',
  },
};

const play = (study, ...moves) => {
  for (const move of moves) study.play([study.game.parseMove(move)]);
};
const reload = (id) => Study.load(studyStore.find(id));
const comment = (study, text) => study.edit(({ current }) => setRemark(current, text));

let storage: ReturnType<typeof installFakeStorage>;
beforeEach(() => {
  vi.useRealTimers();
  storage = installFakeStorage();
});

describe('stored formats', () => {
  it.each(Object.entries(VERSION_1))('reads version 1 of %s', async (name, data) => {
    storage.setItem(`triagonal:${name}`, JSON.stringify({ version: 1, data }));
    STORES.get(name).refresh?.();
    await studyStore.load();
    // A pawn of HDC, in which version 1 counted, is 0.173 on today's scale.
    const converted = JSON.parse(JSON.stringify(data), (key, value) =>
      key === 'cp' ? expect.closeTo(0.173 * value, 1) : value,
    );
    expect(STORES.get(name).get()).toEqual(converted);
  });

  it('opens a version 1 analysis where it was left', () => {
    const study = Study.load(VERSION_1.analyses[0]);
    expect(remarkOf(study.game.current)).toBe('Quieter.');
    expect(study.orientation).toBe('black');
    expect(study.evaluations().map((known) => known?.score)).toEqual([
      { cp: 20 },
      undefined,
      { mate: 9 },
    ]);
  });

  it('keeps both versions when an import differs, and one when it does not', () => {
    const [record] = VERSION_1.analyses;
    studyStore.put(record);
    const data = [record, { ...record, pgn: '1. d4-IV *' }];
    studyStore.prepareImport({ version: 1, data })();
    expect(new Set(studyStore.get().map(({ id }) => id)).size).toBe(2);
    expect(studyStore.get()).toHaveLength(2);
  });
});

describe('keeping work', () => {
  it('keeps a comment whatever it contains', () => {
    const study = new Study(new Game());
    play(study, 'Aa2Aa3');
    const text = 'Braces {}, a } alone; "quotes"\n\n[Event "x"]\n% <b>ü</b> \\ 1-0';
    comment(study, text);
    study.save();
    expect(remarkOf(reload(study.id).game.current)).toBe(text);
  });

  it('drops only the oldest games that were merely looked at', () => {
    vi.useFakeTimers();
    const edited = new Study(new Game());
    play(edited, 'Aa2Aa3');
    const viewed = Array.from({ length: UNEDITED_KEPT + 1 }, () => new Study(new Game()));
    for (const study of [edited, ...viewed]) {
      vi.advanceTimersByTime(1000);
      study.save();
    }
    expect([edited, ...viewed].filter(({ id }) => !studyStore.find(id))).toEqual([viewed[0]]);
  });

  it('brings a linked game back with its notes, unless its main line has changed', () => {
    const id = resolveStudy(LINK);
    const study = reload(id);
    comment(study, 'Sharp.');
    study.save();
    expect(resolveStudy(`${LINK}&ply=1`)).toBe(id);
    expect(reload(id).game.current.ply).toBe(1);

    const longer = reload(id);
    play(longer, 'Eb5Cb4', 'Ab2Ab3');
    longer.save();
    expect(resolveStudy(LINK)).not.toBe(id);
    expect(studyStore.find(id).pgn).toContain('Sharp.');
  });

  it('lets no tab write over another’s work', () => {
    const id = resolveStudy(LINK);
    const [first, second, reader] = [reload(id), reload(id), reload(id)];
    comment(first, 'First.');
    comment(second, 'Second.');
    reader.flip();
    for (const study of [first, second, reader]) study.save();
    expect(studyStore.find(id).pgn).toContain('First.');
    expect(studyStore.find(second.id).pgn).toContain('Second.');
    expect(studyStore.get()).toHaveLength(2);
  });

  it('restores a deleted line with its review, until the next change', () => {
    const study = reload(resolveStudy(LINK));
    const evaluations = [1, 2, 3].map((cp) => ({ score: { cp }, moves: [] }));
    study.setEvaluations(study.positions(), evaluations);
    study.remove(study.game.mainline()[0]);
    expect(study.evaluations()).toHaveLength(1);
    study.restore();
    expect(study.evaluations()).toEqual(evaluations);
    expect(study.game.current.ply).toBe(2);

    study.remove(study.game.mainline()[1]);
    play(study, 'Ea4Ea3');
    expect(study.canRestore).toBe(false);
  });
});

it('saves a reworded comment, and tells its listeners without a new revision', () => {
  const study = new Study(new Game());
  study.save();
  const revisions = () => [study.revision(), study.contentRevision];
  const [before, heard] = [revisions(), []];
  study.subscribe(() => heard.push(revisions()));
  study.reword(() => setRemark(study.game.root, 'Quiet'));
  study.save();
  expect(heard).toEqual([before]);
  expect(studyStore.find(study.id)).toMatchObject({
    edited: true,
    pgn: expect.stringContaining('{Quiet}'),
  });
});
