import { Snapshot } from '../../src/game/snapshot.ts';
import { opposite } from '../../src/rules/piece.ts';
import type { Board, Replay } from './replay.ts';
import { demand, follows, names, profits, type Story } from './story.ts';

export function promotes(story: Story, moves: string, pawn?: string): void {
  const { line, at } = story;
  const index = follows(story, moves);
  const { promotion, from, side } = line.moves[index];
  demand(promotion && side === line.moves[at].side, 'no promotion');
  demand(!pawn || names(story, pawn, line.boards[index].get(from)), 'another pawn');
  profits(story);
}

/** The pawns of the side that could promote if it had the move, whatever happened to its king. */
function aboutToPromote(line: Replay, ply: number, side: 'white' | 'black'): string[] {
  const position = Snapshot.fromFen(line.variant, line.fens[ply]);
  return [...line.boards[ply]]
    .filter(([, man]) => man.role === 'pawn' && man.side === side)
    .filter(([cell]) =>
      position.reach(cell).some((to) => position.promotionAt(to, side) === 'here'),
    )
    .map(([, { id }]) => id);
}

export function leadsRace(story: Story, moves: string, pawn?: string): void {
  const { line, at } = story;
  const index = follows(story, moves);
  const { side } = line.moves[at];
  const id = line.boards[index + 1].get(line.moves[index].to)?.id ?? '';
  demand(aboutToPromote(line, index + 1, side).includes(id), 'not one step from promoting');
  demand(aboutToPromote(line, index + 1, opposite(side)).length === 0, 'not ahead');
  demand(
    [...(line.boards.at(-1) as Board).values()].some((man) => man.id === id),
    'it is taken',
  );
  demand(
    !pawn || names(story, pawn, line.boards[index].get(line.moves[index].from)),
    'another pawn',
  );
}

/** The named pawn ends nearer to promoting than any of its side does in the other line, at a profit. */
export function gainsGround(story: Story, moves: string, pawn: string): void {
  const { line, at, other } = story;
  const index = follows(story, moves);
  const { side, from, piece } = line.moves[index];
  const man = line.boards[index].get(from);
  demand(
    side === line.moves[at].side && piece === 'pawn' && names(story, pawn, man),
    'another piece',
  );
  const plies = Math.min(line.moves.length, other.moves.length);
  const gained = other.runLeft(plies, side) - line.runLeft(plies, side, man?.id);
  const conceded = other.runLeft(plies, opposite(side)) - line.runLeft(plies, opposite(side));
  demand(gained > 0 && !(conceded >= gained), 'no ground is gained');
}

/** The first move leaves its pawn within two steps of promoting, and nearer than the other line's does. */
export function stepsAhead(story: Story, move: string): void {
  follows(story, move);
  const [here, there] = [story.line, story.other].map((line) =>
    line.runLeft(1, line.moves[0].side, line.moves[0].from),
  );
  demand(here <= 2 && here < there, 'no step in a race');
}
