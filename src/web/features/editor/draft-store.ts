import * as z from 'zod/mini';
import { Snapshot } from '../../../game/snapshot.ts';
import { resolveVariant } from '../../../notation/rule-file/define.ts';
import type { VariantRef } from '../../../rules/variant.ts';
import type { Terms } from '../../../solver/problem/formats.ts';
import { tidyProblem } from '../../../solver/problem/problem.ts';
import { DEFAULT_VARIANT, VARIANTS } from '../../../variants/built-in.ts';
import { defineStore } from '../../kit/storage/versioned.ts';

export interface StoredDraft {
  readonly variant: VariantRef;
  readonly fen: string;
  readonly terms?: Terms;
}

const shape = z.object({
  variant: z.unknown(),
  fen: z.string(),
  terms: z.optional(
    z.object({
      stipulation: z.string(),
      twins: z.optional(z.array(z.string())),
      intended: z.optional(z.int()),
      author: z.optional(z.string()),
      source: z.optional(z.string()),
    }),
  ),
});

function parse(data: unknown): StoredDraft {
  const { variant: ref, fen, terms } = shape.parse(data);
  const variant = resolveVariant(ref);
  // Throws if the terms cannot be read.
  if (terms) tidyProblem({ ...terms, variant, fen });
  return { variant: variant.ref, fen: Snapshot.fromFen(variant, fen).fen(), terms };
}

/** The position in the editor, legal or not. Version 1 had no rule files and no problem's terms. */
export const draftStore = defineStore<StoredDraft>({
  name: 'editor',
  scope: 'draft',
  version: 2,
  schema: { parse },
  initial: { variant: DEFAULT_VARIANT, fen: VARIANTS[DEFAULT_VARIANT].start },
});

/** The drafts that links have replaced, oldest first, so that undo finds them after a reload too. */
export const replacedDraftsStore = defineStore<readonly StoredDraft[]>({
  name: 'editor-replaced',
  scope: 'browser',
  version: 1,
  schema: z.array(z.pipe(z.unknown(), z.transform(parse))),
  initial: [],
});
