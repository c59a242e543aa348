import type { Defence } from './types.ts';

/** Defences that meet the same answer, as a problemist lists them: one variation for each group. */
export function groupDefences(defences: readonly Defence[]): Defence[][] {
  const groups = new Map<string, Defence[]>();
  for (const defence of defences) {
    const answer = `${defence.mateIn} ${defence.keys.join()}`;
    const group = groups.get(answer);
    if (group) group.push(defence);
    else groups.set(answer, [defence]);
  }
  return [...groups.values()];
}
