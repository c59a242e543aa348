import type { Snapshot } from '../game/snapshot.ts';
import type { Defence } from './types.ts';

/** Defences that meet the same answer, as a problemist lists them: one variation for each group. */
export function groupDefences(position: Snapshot, defences: readonly Defence[]): Defence[][] {
  const groups = new Map<string, Defence[]>();
  for (const defence of defences) {
    const { from, to } = position.parseMove(defence.move);
    // A move onto a cell that the defence has filled or left is written differently.
    const marked = defence.keys.map((key) => [key, key.includes(from), key.includes(to)]);
    const answer = `${defence.mateIn} ${marked.join()}`;
    const group = groups.get(answer);
    if (group) group.push(defence);
    else groups.set(answer, [defence]);
  }
  return [...groups.values()];
}
