import type { Replay } from './replay.ts';
import { demand, follows, names, type Story } from './story.ts';

/** How many cells the man that began on `id` attacks after so many plies, its own side's aside. */
function roomOf(line: Replay, plies: number, id: string): number {
  const board = line.boards[plies];
  const [from, { side }] = [...board].find(([, man]) => man.id === id) ?? ['', {}];
  return line.cells.filter((to) => board.get(to)?.side !== side && line.attacks(board, from, to))
    .length;
}

/** The piece reaches more cells after the move than before it, and than in the other line. */
export function frees(story: Story, move: string, piece: string): void {
  const { line, other } = story;
  const { side } = line.moves[follows(story, move)];
  const man = [...line.boards[0].values()].find(
    (each) => each.side === side && names(story, piece, each),
  );
  demand(man, `no ${piece}`);
  const otherwise = Math.max(roomOf(line, 0, man.id), roomOf(other, 1, man.id));
  demand(roomOf(line, 1, man.id) > otherwise, 'it gets no more room');
}
