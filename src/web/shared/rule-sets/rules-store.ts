import * as z from 'zod/mini';
import { isVariantRef } from '../../../notation/rule-file/define.ts';
import type { RuleFile } from '../../../rules/rule-file.ts';
import { canonical } from '../../kit/storage/merging.ts';
import { defineRecords } from '../../kit/storage/records.ts';

const savedRules = z.object({
  id: z.string(),
  savedAt: z.number(),
  file: z.custom<RuleFile>((file) => typeof file === 'object' && isVariantRef(file)),
});

export type SavedRules = z.infer<typeof savedRules>;

/** The house rules that the user has saved, the latest first. */
export const rulesStore = defineRecords<SavedRules>({
  name: 'house-rules',
  version: 1,
  schema: savedRules,
  touchedAt: ({ savedAt }) => savedAt,
  work: ({ file }) => canonical(file),
});
