import * as z from 'zod/mini';
import { parseFen } from '../../../../notation/fen.ts';
import { checkFile } from '../../../../notation/rule-file/consistency.ts';
import { readShape } from '../../../../notation/rule-file/shape.ts';
import { canonical, digestOf } from '../../../kit/storage/merging.ts';
import { defineRecords } from '../../../kit/storage/records.ts';
import { defineStore, type Store } from '../../../kit/storage/versioned.ts';
import { type Draft, draftOf, previewOf } from './draft.ts';

export interface Work {
  readonly draft: Draft;
  /** Its id among the unsaved drafts, from its first change until it is saved. */
  readonly draftId?: string;
}

/** Throws unless the draft can be shown. Its array need not be legal. */
export function parseDraft(data: unknown): Draft {
  const file = readShape(data);
  checkFile(file);
  const draft = draftOf(file);
  parseFen(previewOf(draft), draft.start);
  return draft;
}

const draft = z.pipe(z.unknown(), z.transform(parseDraft));

/** What the House rules screen showed last. */
export const draftStore: Store<Work | null> = defineStore<Work | null>({
  name: 'house-rules-draft',
  scope: 'draft',
  version: 2,
  schema: z.nullable(z.object({ draft, draftId: z.optional(z.string()) })),
  initial: null,
  withoutAccount: (work) => (work?.draftId && !unsavedDraftsStore.has(work.draftId) ? work : null),
  // Version 1 did not tell whether the draft had been changed.
  migrate: (work) => work && { ...work, draftId: String(digestOf(canonical(work))) },
});

const unsavedDraft = z.object({ id: z.string(), changedAt: z.number(), draft });

export type UnsavedDraft = z.infer<typeof unsavedDraft>;

/** Every draft that was changed and not saved, so that opening other rules replaces nothing. */
export const unsavedDraftsStore = defineRecords<UnsavedDraft>({
  name: 'house-rules-unsaved',
  version: 1,
  schema: unsavedDraft,
  touchedAt: ({ changedAt }) => changedAt,
  work: ({ draft }) => canonical(draft),
});
