import { beforeEach, expect, it, vi } from 'vitest';
import { Game } from '../../../game/game.ts';
import { readGames } from '../../../game/pgn/read.ts';
import { writePgn } from '../../../game/pgn/write.ts';
import { installFakeStorage } from '../../kit/storage/testing/fake-storage.ts';
import { addChapters, chaptersWith, moveChapter, studyPgn } from './chapters.ts';
import { Study } from './study.ts';
import { studyStore, UNEDITED_KEPT } from './study-store.ts';

const FILE = `[ChapterName "A"]\n[Own "tag"]\n1. Aa3 $1 {Run.} (1. Ae3 Ee3) 1... Ee3 1-0

[ChapterName "B"]\n[Variant "hdc"]\n[ChapterMode "gamebook"]\n1. e4-IV *

[ChapterName "C"]\n[Stipulation "#1"]\n[FEN "1Q3/5/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/2K2/5|5/5/5/5/k4 w - - 0 1"]\n*`;
const gamesOf = (text) => readGames(text).map(({ game }) => game);
const titles = (id) => chaptersWith(id).map(({ title }) => title);

beforeEach(() => {
  vi.useRealTimers();
  installFakeStorage();
});

it('writes back every game of a file, and never drops one to make room', () => {
  const id = addChapters(gamesOf(FILE));
  for (let count = 0; count <= UNEDITED_KEPT; count++) new Study(new Game()).save();
  expect(gamesOf(studyPgn(chaptersWith(id))).map(writePgn)).toEqual(gamesOf(FILE).map(writePgn));
});

it('keeps the order when an open chapter is saved after it was moved', () => {
  const study = new Study(gamesOf('[ChapterName "Own"]\n*')[0]);
  study.save();
  addChapters(gamesOf(FILE), study.id);
  moveChapter(study.id, 1);
  study.play([study.game.parseMove('Aa3')]);
  study.save();
  expect(titles(study.id)).toEqual(['A', 'Own', 'B', 'C']);
});

it('merges another device’s order and chapters, and keeps both versions of one changed on each', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const id = addChapters(gamesOf(FILE));
  const common = chaptersWith(id);
  const comment = (text) => {
    vi.advanceTimersByTime(1000);
    const study = Study.load(studyStore.find(id));
    study.edit(({ root }) => root.comments.push(text));
    study.save();
  };
  comment('Theirs.');
  moveChapter(common[2].id, -1);
  addChapters(gamesOf('[ChapterName "D"]\n*'), id);
  const theirs = studyStore.toEnvelope();

  installFakeStorage();
  for (const record of common) studyStore.put({ ...record, seenAt: Date.now() + 5000 });
  comment('Mine.');
  await studyStore.prepareImport(theirs)();
  expect(titles(id)).toEqual(['A', 'A', 'C', 'B', 'D']);
  expect(studyPgn(chaptersWith(id))).toMatch(/Mine\.[\s\S]*Theirs\./);
});
