import type { MoveCode } from '../../rules/move.ts';
import { NO_MOVE } from '../../rules/move.ts';
import { NO_KEY } from './history.ts';
import type { MovePicker } from './move-picker.ts';
import { MAX_PLY, NO_VALUE } from './values.ts';

export const MAX_TRIED = 32;

/** What the search keeps for one ply of the line that it is on. */
export class Frame {
  /** The move being searched from here, and its history key. */
  move: MoveCode = NO_MOVE;
  key = NO_KEY;
  /** What that move wins at once. */
  gain = 0;
  evaluation = NO_VALUE;
  /** Whether the evaluation has risen since this side's last turn. */
  isImproving = false;
  /** Whether the node is expected to fail high. */
  isCutNode = false;
  /** The hash move, while the others are searched without it, and once none has come near it. */
  excluded: MoveCode = NO_MOVE;
  singular: MoveCode = NO_MOVE;
  /** The moves that were searched here without causing a cutoff. */
  readonly tried = new Int32Array(MAX_TRIED);
  triedCount = 0;
  /** The best line from here. */
  readonly line = new Int32Array(MAX_PLY + 1);
  lineLength = 0;

  constructor(readonly picker: MovePicker) {}

  setLine(move: MoveCode, rest: Frame): void {
    this.line[0] = move;
    for (let index = 0; index < rest.lineLength; index++) this.line[index + 1] = rest.line[index];
    this.lineLength = rest.lineLength + 1;
  }
}
