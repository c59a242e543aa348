import * as z from 'zod/mini';
import { parseFen } from '../../../../notation/fen.ts';
import { checkFile } from '../../../../notation/rule-file/consistency.ts';
import { readShape } from '../../../../notation/rule-file/shape.ts';
import { defineStore } from '../../../kit/storage/versioned.ts';
import { type Draft, draftOf, previewOf } from './draft.ts';

export interface Work {
  readonly draft: Draft;
  /** The saved rule set that it was opened from. */
  readonly savedId?: string;
}

const shape = z.nullable(z.object({ draft: z.unknown(), savedId: z.optional(z.string()) }));

/** Throws unless the draft can be shown. Its array need not be legal. */
export function parseWork(data: unknown): Work | null {
  const work = shape.parse(data);
  if (!work) return null;
  const file = readShape(work.draft);
  checkFile(file);
  const draft = draftOf(file);
  parseFen(previewOf(draft), draft.start);
  return { ...work, draft };
}

/** What the House rules screen shows, saved or not. */
export const draftStore = defineStore<Work | null>({
  name: 'house-rules-draft',
  scope: 'draft',
  version: 1,
  schema: { parse: parseWork },
  initial: null,
});
