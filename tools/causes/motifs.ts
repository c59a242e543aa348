import { wins } from './captures.ts';
import type { Board } from './replay.ts';
import { demand, enemy, follows, type Story } from './story.ts';

/** Returns the cells of the two pieces. */
export function attacksBoth(story: Story, move: string, first: string, second: string): string[] {
  const { line } = story;
  const at = follows(story, move);
  const targets = [enemy(story, first), enemy(story, second)];
  demand(targets[0] !== targets[1], 'one piece twice');
  demand(
    targets.every((cell) => line.attacks(line.boards[at + 1], line.moves[at].to, cell)),
    'no fork',
  );
  return targets;
}

/** The piece attacked steps away at once, or is taken before the line ends. */
export function gainsTime(story: Story, move: string, target: string): void {
  const { line } = story;
  const at = follows(story, move);
  const cell = enemy(story, target);
  const board = line.boards[at + 1];
  demand(line.attacks(board, line.moves[at].to, cell), 'it is not attacked');
  const isTaken = ![...(line.boards.at(-1) as Board).values()].some(
    ({ id }) => id === board.get(cell)?.id,
  );
  demand(isTaken || line.moves[at + 1]?.from === cell, 'the attack is ignored');
}

export const MOTIFS: Record<string, [RegExp, (story: Story, ...words: string[]) => void]> = {
  fork: [
    /^(\S+) attacks (.+) and (.+) at once, and wins (.+)$/,
    (story, move, first, second, prize) => {
      const { line, at } = story;
      const { to } = line.moves[at];
      const targets = attacksBoth(story, move, first, second);
      wins(story, at + 2, prize);
      const blow = line.moves[at + 2];
      demand(blow.from === to && targets.includes(blow.to), 'not won by the fork');
    },
  ],
  pin: [
    /^(\S+) wins (.+), which has to shield (.+)$/,
    (story, move, prize, behind) => {
      const { line } = story;
      const at = follows(story, move);
      const board = line.boards[at + 1];
      const [front, back] = [enemy(story, prize), enemy(story, behind)];
      const pins = ([by, { side }]: [string, { side: string }]): boolean =>
        side === line.moves[at].side &&
        line.isBetween(by, front, back) &&
        line.attacks(board, by, back, front);
      demand([...board].some(pins), 'no pin');
      const [less, more] = [front, back].map((cell) => line.value(board.get(cell)?.role ?? 'pawn'));
      demand(less < more, 'it shields nothing greater');
      wins(story, at + 2, prize);
    },
  ],
  skewer: [
    /^(\S+) attacks (.+), and wins (.+) behind it$/,
    (story, move, first, prize) => {
      const { line } = story;
      const at = follows(story, move);
      const [front, back, { to }] = [enemy(story, first), enemy(story, prize), line.moves[at]];
      demand(line.isBetween(to, front, back), 'not behind it');
      demand(line.attacks(line.boards[at + 1], to, back, front), 'no skewer');
      wins(story, at + 2, prize);
      demand(line.moves[at + 2].from === to, 'not won by the skewer');
    },
  ],
  'discovered attack': [
    /^(\S+) clears the way from (\S+) to (.+), and wins (.+)$/,
    (story, move, by, target, prize) => {
      const { line } = story;
      const at = follows(story, move);
      const cell = enemy(story, target);
      demand(line.boards[at + 1].get(by)?.side === line.moves[at].side, `no own piece on ${by}`);
      demand(line.isBetween(by, line.moves[at].from, cell), 'it was not in the way');
      demand(line.attacks(line.boards[at + 1], by, cell), 'nothing is uncovered');
      wins(story, at + 2, prize);
    },
  ],
};
