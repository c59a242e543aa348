import * as z from 'zod/mini';
import type { Score } from '../../../engine/types.ts';
import { isVariantRef, resolveVariant } from '../../../notation/rule-file/define.ts';
import { fromPawns } from '../../../review/pawn-scores.ts';
import { OUTCOME_REASONS } from '../../../rules/outcome.ts';
import { SIDES } from '../../../rules/piece.ts';
import type { VariantRef } from '../../../rules/variant.ts';
import { ranked } from '../../kit/storage/merging.ts';
import { defineRecords } from '../../kit/storage/records.ts';

/** How many games are kept that were only looked at. One that was changed or reviewed is never dropped. */
export const UNEDITED_KEPT = 30;

const scoreSchema = z.union([z.object({ cp: z.number() }), z.object({ mate: z.number() })]);

const evaluationSchema = z.object({
  score: scoreSchema,
  played: z.optional(z.object({ move: z.string(), score: scoreSchema })),
  moves: z.readonly(z.array(z.string())),
});

/** What belonged to a main line that has since been changed. */
const shelvedEndingSchema = z.object({
  moves: z.string(),
  tags: z.array(z.tuple([z.string(), z.string()])),
  ending: z.optional(
    z.object({ winner: z.optional(z.enum(SIDES)), reason: z.enum(OUTCOME_REASONS) }),
  ),
  recordedResult: z.optional(z.enum(['1-0', '0-1', '1/2-1/2', '*'])),
});

export type ShelvedEnding = z.infer<typeof shelvedEndingSchema>;

const recordSchema = z.object({
  id: z.string(),
  /** When it was last open, in milliseconds since 1970. */
  seenAt: z.number(),
  edited: z.boolean(),
  pgn: z.string(),
  /** The way to the current position: at each step, which child. */
  path: z.array(z.int()),
  orientation: z.enum(SIDES),
  /** The side that the user played, if it is their own game. */
  player: z.optional(z.enum(SIDES)),
  shelf: z.optional(z.array(shelvedEndingSchema)),
  /** As a chapter: its study, its place there, and when it was given that place. */
  place: z.optional(z.object({ study: z.string(), order: z.int(), at: z.number() })),
  /** A review's findings along the main line, by ply. */
  evaluations: z.array(z.nullable(evaluationSchema)),
  /** These repeat the PGN, so that a list need not read it. */
  title: z.optional(z.string()),
  variant: z.custom<VariantRef>(isVariantRef),
  plies: z.int(),
});

export type StudyRecord = z.infer<typeof recordSchema>;

function isOnlySeen({ edited, evaluations }: StudyRecord): boolean {
  return !edited && evaluations.length === 0;
}

function withoutPawnScores(record: StudyRecord): StudyRecord {
  const convert = (score: Score): Score => fromPawns(resolveVariant(record.variant), score);
  const evaluations = record.evaluations.map(
    (found) =>
      found && {
        ...found,
        score: convert(found.score),
        ...(found.played && { played: { ...found.played, score: convert(found.played.score) } }),
      },
  );
  return { ...record, evaluations };
}

function merge(mine: StudyRecord, theirs: StudyRecord): StudyRecord | undefined {
  const [later, earlier] = ranked(mine, theirs, ({ seenAt }) => seenAt);
  if (later.pgn !== earlier.pgn)
    return isOnlySeen(earlier) ? later : isOnlySeen(later) ? earlier : undefined;
  const [{ evaluations }] = ranked(mine, theirs, (record) => record.evaluations.length);
  const [{ place }] = ranked(mine, theirs, (record) => record.place?.at ?? 0);
  return { ...later, evaluations, ...(place && { place }), edited: later.edited || earlier.edited };
}

/** The analyses, the one last seen first. Each chapter of a study is one, and so merges by itself. */
export const studyStore = defineRecords<StudyRecord>({
  name: 'analyses',
  // Version 2 adds rule files, `player` and `shelf`, and 3 `place`. Before 3, scores were in pawns.
  version: 3,
  migrate: (record) => withoutPawnScores(recordSchema.parse(record)),
  schema: recordSchema,
  touchedAt: ({ seenAt }) => seenAt,
  work: ({ pgn }) => pgn,
  merge,
});

export function putRecord(record: StudyRecord): void {
  studyStore.put(record);
  const unedited = studyStore.get().filter(isOnlySeen);
  for (const { id } of unedited.slice(UNEDITED_KEPT)) studyStore.delete(id);
}
