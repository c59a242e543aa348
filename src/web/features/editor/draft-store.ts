import * as z from 'zod/mini';
import { Snapshot } from '../../../game/snapshot.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { DEFAULT_VARIANT, VARIANT_IDS, VARIANTS } from '../../../variants/built-in.ts';
import { defineStore } from '../../kit/storage/versioned.ts';

interface Draft {
  readonly variant: VariantId;
  readonly fen: string;
}

const shape = z.object({ variant: z.enum(VARIANT_IDS), fen: z.string() });

function parse(data: unknown): Draft {
  const { variant, fen } = shape.parse(data);
  return { variant, fen: Snapshot.fromFen(variant, fen).fen() };
}

/** The position in the editor, legal or not. */
export const draftStore = defineStore<Draft>({
  name: 'editor',
  version: 1,
  schema: { parse },
  initial: { variant: DEFAULT_VARIANT, fen: VARIANTS[DEFAULT_VARIANT].start },
});
