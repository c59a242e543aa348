import type { Move } from '../../src/game/move.ts';
import type { Snapshot } from '../../src/game/snapshot.ts';
import { cellCoordinates } from '../../src/notation/cells.ts';

const FOR_EACH_FURTHER_MOVE = 4;
const FOR_A_QUIET_MOVE = 3;
const FOR_A_SACRIFICE = 2;

function isCheck({ san }: Move): boolean {
  return /[+#]/.test(san);
}

/** 0 within a level, 1 to another level, 2 if file and rank change too. */
function depthPoints({ variant }: Snapshot, move: Move): number {
  const from = cellCoordinates(variant, move.from);
  const to = cellCoordinates(variant, move.to);
  if (from.level === to.level) return 0;
  return from.file !== to.file && from.rank !== to.rank ? 2 : 1;
}

/** One point each time that the number of checks to choose from doubles. */
function decoyPoints(position: Snapshot): number {
  const decoys = position.legalMoves().filter(({ san }) => san.endsWith('+'));
  return Math.floor(Math.log2(1 + decoys.length));
}

/** How hard a solution is to see, judged from its moves alone. docs/using/solver.md has the table. */
export function difficultyOf(start: Snapshot, line: readonly string[]): number {
  let points = decoyPoints(start);
  let position = start;
  for (let ply = 0; ply < line.length; ply += 2) {
    const move = position.parseMove(line[ply]);
    points += depthPoints(position, move);
    if (ply + 1 === line.length) break;
    position = position.after(move);
    const reply = position.parseMove(line[ply + 1]);
    position = position.after(reply);
    points += FOR_EACH_FURTHER_MOVE;
    if (!isCheck(move)) points += FOR_A_QUIET_MOVE;
    if (reply.to === move.to) points += FOR_A_SACRIFICE;
  }
  return points;
}
