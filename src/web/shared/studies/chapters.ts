import type { Game } from '../../../game/game.ts';
import { Study } from './study.ts';
import { type StudyRecord, studyStore } from './study-store.ts';

/** An analysis on its own is the only chapter of its study. */
export function studyIdOf({ id, place }: StudyRecord): string {
  return place?.study ?? id;
}

/** The chapters of the study that the analysis with this id belongs to, in order. */
export function chaptersWith(id: string, records = studyStore.get()): StudyRecord[] {
  const own = records.find((record) => record.id === id);
  const orderOf = ({ place }: StudyRecord): number => place?.order ?? 0;
  return records
    .filter((record) => own && studyIdOf(record) === studyIdOf(own))
    .sort((a, b) => orderOf(a) - orderOf(b) || (a.id < b.id ? -1 : 1));
}

/** Makes these the chapters of the study of the first, in this order. */
function arrange(chapters: readonly StudyRecord[]): void {
  const study = studyIdOf(chapters[0]);
  for (const [order, record] of chapters.entries())
    if (record.place?.order !== order)
      studyStore.put({ ...record, edited: true, place: { study, order, at: Date.now() } });
}

/** Returns the id of the first new chapter. Without `id` they make a new study. */
export function addChapters(games: readonly Game[], id?: string): string {
  const held = id === undefined ? [] : chaptersWith(id);
  const added = games.map((game) => new Study(game).toRecord());
  arrange([...held, ...added]);
  return added[0].id;
}

export function moveChapter(id: string, by: 1 | -1): void {
  const chapters = chaptersWith(id);
  const from = chapters.findIndex((record) => record.id === id);
  if (!chapters[from + by]) return;
  chapters.splice(from + by, 0, ...chapters.splice(from, 1));
  arrange(chapters);
}

export function studyPgn(chapters: readonly StudyRecord[]): string {
  return `${chapters.map(({ pgn }) => pgn.trim()).join('\n\n')}\n`;
}
