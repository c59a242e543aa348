import { TriagonalError } from '../../notation/error.ts';
import { parseMove } from '../../notation/parse-move.ts';
import { parsePosition } from '../../notation/position.ts';
import { resolveVariant } from '../../notation/rule-file/define.ts';
import { writeUci } from '../../notation/write-move.ts';
import { contradict, type Line, MOST_PLANNED_MOVES } from '../../protocol/plan.ts';
import type { GameRecord } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Position } from '../../rules/position.ts';

/** Leaves the position as it was. */
function asLogged(position: Position, line: Line): Line {
  const logged = line.map((text) => {
    const move = parseMove(position, text);
    position.make(move);
    return writeUci(position.variant, move);
  });
  for (const _ of line) position.unmake();
  return logged;
}

/** The lines, written as the log writes moves. Throws a `Refusal` unless they can all be followed. */
export function checkLines({ challenge, moves }: GameRecord, asked: readonly Line[]): Line[] {
  if (asked.flat().length > MOST_PLANNED_MOVES)
    throw new Refusal('bad-plan', `it has more than ${MOST_PLANNED_MOVES} moves`);
  if (asked.some(({ length }) => length === 0 || length % 2 === 1))
    throw new Refusal('bad-plan', 'a line must end with a move of your own');
  const position = parsePosition(resolveVariant(challenge.variant), challenge.fen);
  for (const { uci } of moves) position.make(parseMove(position, uci));
  try {
    const lines = asked.map((line) => asLogged(position, line));
    if (lines.some((a) => lines.some((b) => contradict(a, b))))
      throw new Refusal('bad-plan', 'two lines answer one move in two ways');
    return lines;
  } catch (error) {
    throw error instanceof TriagonalError ? new Refusal('illegal-move', error.message) : error;
  }
}
