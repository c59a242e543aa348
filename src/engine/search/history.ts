import { fileOf, levelOf, rankOf } from '../../rules/cell.ts';
import { fromOf, type MoveCode, toOf } from '../../rules/move.ts';
import { roleOf, sideOf } from '../../rules/piece.ts';

const KEY_COUNT = 16 * 512;
/** Stands for a pass, or for no move at all. */
export const NO_KEY = KEY_COUNT;
const LIMIT = 8192;
// A full table of pairs of keys would take 128 MB, so each earlier move gets a window in a smaller one.
const WINDOW_BITS = 20;

/** Names a move by its piece and destination. */
export function moveKey(board: Uint8Array, move: MoveCode): number {
  const piece = board[fromOf(move)];
  const to = toOf(move);
  return (
    (sideOf(piece) << 12) |
    ((roleOf(piece) - 1) << 9) |
    (levelOf(to) << 6) |
    (rankOf(to) << 3) |
    fileOf(to)
  );
}

/** The window for the moves that come `plies` after the move with `key`. */
export function windowAfter(key: number, plies: 1 | 2): number {
  return Math.imul(2 * key + plies, 0x9e3779b1) >>> (32 - WINDOW_BITS);
}

/** Moves a score towards the limit on the bonus's side, more slowly the nearer it is. */
function nudge(table: Int16Array, index: number, bonus: number): void {
  table[index] += bonus - (((table[index] * Math.abs(bonus)) / LIMIT) | 0);
}

/** How well moves have done: on their own, in reply to a move, and following one up. */
export class History {
  private readonly quiet = new Int16Array(KEY_COUNT);
  private readonly noisy = new Int16Array(KEY_COUNT);
  private readonly continuation = new Int16Array(2 ** WINDOW_BITS + KEY_COUNT);

  clear(): void {
    this.quiet.fill(0);
    this.noisy.fill(0);
    this.continuation.fill(0);
  }

  quietScore(key: number, replyWindow: number, followUpWindow: number): number {
    return (
      this.quiet[key] +
      this.continuation[replyWindow + key] +
      this.continuation[followUpWindow + key]
    );
  }

  noisyScore(key: number): number {
    return this.noisy[key];
  }

  rewardQuiet(key: number, replyWindow: number, followUpWindow: number, bonus: number): void {
    nudge(this.quiet, key, bonus);
    nudge(this.continuation, replyWindow + key, bonus);
    nudge(this.continuation, followUpWindow + key, bonus);
  }

  /** For a quiet move, whatever came before it. */
  rewardAlone(key: number, bonus: number): void {
    nudge(this.quiet, key, bonus);
  }

  rewardNoisy(key: number, bonus: number): void {
    nudge(this.noisy, key, bonus);
  }
}
