import { TriagonalError } from '../../notation/error.ts';
import { parseMove } from '../../notation/parse-move.ts';
import { parsePosition } from '../../notation/position.ts';
import { resolveVariant } from '../../notation/rule-file/define.ts';
import { writeUci } from '../../notation/write-move.ts';
import type { ClubRequest } from '../../protocol/club/messages.ts';
import type { Seat } from '../../protocol/events.ts';
import { contradict, type Line, MOST_PLANNED_MOVES } from '../../protocol/plan.ts';
import { type GameRecord, sideOfSeat, turnOf } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Position } from '../../rules/position.ts';

export type PlanRequest = Extract<ClubRequest, { type: 'plan' }>;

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
export function checkPlan(record: GameRecord, seat: Seat, request: PlanRequest): Line[] {
  const { status, challenge, moves, positionSince } = record;
  const { lines: asked, seen = positionSince.seq } = request;
  if (status !== 'playing') throw new Refusal(status === 'over' ? 'game-over' : 'not-allowed');
  if (challenge.timing.kind === 'clock')
    throw new Refusal('not-allowed', 'a plan is for a game by days, or one without a clock');
  if (seen < positionSince.seq) throw new Refusal('outdated');
  if (sideOfSeat(record, seat) === turnOf(record))
    throw new Refusal('not-allowed', 'a plan is made on the opponent’s turn');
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
