import * as z from 'zod/mini';
import type { Premove } from '../../../board/props.ts';
import { ROLES } from '../../../rules/piece.ts';
import { defineStore } from '../../kit/storage/versioned.ts';

const premoveSchema = z.object({
  from: z.string(),
  to: z.string(),
  promotion: z.optional(z.enum(ROLES)),
  ply: z.int(),
});

/** By game, so that a premove outlasts a reload. */
export const premoveStore = defineStore<Partial<Record<string, Premove>>>({
  name: 'online-premoves',
  version: 1,
  schema: z.record(z.string(), premoveSchema),
  initial: {},
  scope: 'browser',
  withoutAccount: () => ({}),
});

export function keepPremove(gameId: string, premove: Premove | undefined): void {
  premoveStore.update(({ [gameId]: _, ...others }) =>
    premove ? { ...others, [gameId]: premove } : others,
  );
}
