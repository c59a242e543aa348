import * as z from 'zod/mini';
import { SPACING_RANGE } from '../../../board/host/host.ts';
import { defineStore } from '../../kit/storage/versioned.ts';

const spacing = z.number().check(z.gte(SPACING_RANGE.least), z.lte(SPACING_RANGE.most));

/** The distance between levels that the user chose, by the size of the board. */
export const spacingStore = defineStore<Readonly<Record<string, number | undefined>>>({
  name: 'cube-spacing',
  version: 1,
  schema: z.record(z.string(), z.optional(spacing)),
  initial: {},
});
