import type { GameNode } from '../../../game/tree.ts';

/** By PGN's numbers. A move has at most one glyph of each group. */
export const GLYPH_GROUPS = [
  [3, 1, 5, 6, 2, 4, 7],
  [18, 16, 14, 10, 13, 15, 17, 19],
] as const;

export function toggleGlyph(node: GameNode, glyph: number): void {
  const rivals = GLYPH_GROUPS.find((group: readonly number[]) => group.includes(glyph)) ?? [glyph];
  const others = node.nags.filter((nag) => !rivals.some((rival) => rival === nag));
  node.nags = node.nags.includes(glyph) ? others : [...others, glyph].sort((a, b) => a - b);
}
