import { useMemo } from 'react';
import { navigate } from '../../../kit/navigation/router.ts';
import { useRecords } from '../../../kit/storage/records.ts';
import { chaptersWith } from '../../../shared/studies/chapters.ts';
import { studyPath } from '../../../shared/studies/open-study.ts';
import type { Study } from '../../../shared/studies/study.ts';
import { type StudyRecord, studyStore } from '../../../shared/studies/study-store.ts';

interface Chapters {
  readonly chapters: readonly StudyRecord[];
  /** Of the one that is open. */
  readonly index: number;
  /** Nothing, where there is no such chapter. */
  readonly opener: (index: number) => (() => void) | undefined;
}

export function useChapters({ id }: Study): Chapters {
  const records = useRecords(studyStore);
  const chapters = useMemo(() => chaptersWith(id, records), [id, records]);
  return {
    chapters,
    index: chapters.findIndex((record) => record.id === id),
    opener: (index) => chapters[index] && (() => navigate(studyPath(chapters[index].id))),
  };
}
