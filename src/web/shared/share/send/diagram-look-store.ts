import * as z from 'zod/mini';
import { defineStore } from '../../../kit/storage/versioned.ts';

const look = z.object({ view: z.enum(['flat', 'stack']), monochrome: z.boolean() });

/** How the last diagram was drawn. */
export const diagramLookStore = defineStore<z.infer<typeof look>>({
  name: 'diagram-look',
  version: 1,
  schema: look,
  initial: { view: 'flat', monochrome: false },
});
