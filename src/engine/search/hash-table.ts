import { type MoveCode, NO_MOVE } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';
import { MATE_BOUND, NO_VALUE } from './values.ts';

// What a stored value says of the true one, as bits.
export const NO_BOUND = 0;
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = 3;

// An entry is four integers. The first is the hash XORed with the other three, so that an entry
// torn by two threads writing at once matches no position, and no lock is needed.
const CHECK = 0;
const MOVE = 1;
const VALUES = 2;
const DETAILS = 3;
const ENTRY_SIZE = 4;
const BUCKET_SIZE = 4 * ENTRY_SIZE;

export const DEFAULT_HASH_MB = 32;
export const MAX_HASH_MB = 2048;

export function allocateHash(megabytes: number, shared: boolean): ArrayBufferLike {
  const bytes = megabytes * 2 ** 20;
  return shared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}

/** The transposition table. `probe` leaves what it found in the public fields. */
export class HashTable {
  move: MoveCode = NO_MOVE;
  value = NO_VALUE;
  evaluation = NO_VALUE;
  depth = 0;
  bound = NO_BOUND;
  /** Counts searches, so that entries from earlier ones give way. */
  generation = 0;
  /** Entries are found only under the salt that they were stored with. */
  salt = 0;
  private readonly words: Int32Array;
  private readonly bucketCount: number;

  constructor(buffer: ArrayBufferLike) {
    this.words = new Int32Array(buffer);
    this.bucketCount = this.words.length / BUCKET_SIZE;
  }

  clear(): void {
    this.words.fill(0);
  }

  probe(position: Position, ply: number): void {
    const { words } = this;
    const bucket = (position.hashLow % this.bucketCount) * BUCKET_SIZE;
    for (let entry = bucket; entry < bucket + BUCKET_SIZE; entry += ENTRY_SIZE) {
      const move = words[entry + MOVE];
      const values = words[entry + VALUES];
      const details = words[entry + DETAILS];
      if (
        (words[entry + CHECK] ^ move ^ values ^ details) !== this.checkOf(position) ||
        details === 0
      )
        continue;
      this.move = move;
      this.value = shiftMate(values >> 16, 0 - ply);
      this.evaluation = (values << 16) >> 16;
      this.depth = depthOf(details);
      this.bound = details & EXACT;
      return;
    }
    this.move = NO_MOVE;
    this.value = NO_VALUE;
    this.evaluation = NO_VALUE;
    this.depth = 0;
    this.bound = NO_BOUND;
  }

  /** Whether the value last probed settles a search of `depth` with a null window at `beta`. */
  settles(depth: number, beta: number): boolean {
    return (
      this.depth >= depth && (this.bound & (this.value >= beta ? LOWER_BOUND : UPPER_BOUND)) !== 0
    );
  }

  /** What the position last probed is worth at least, by a search of `depth`, or `NO_VALUE`. */
  floorAt(depth: number): number {
    return this.depth >= depth && (this.bound & LOWER_BOUND) !== 0 ? this.value : NO_VALUE;
  }

  store(
    position: Position,
    ply: number,
    depth: number,
    bound: number,
    value: number,
    evaluation: number,
    bestMove: MoveCode,
  ): void {
    const { words } = this;
    const entry = this.entryFor(position);
    let move = bestMove;
    if (this.holds(entry, position)) {
      const isMuchDeeper = this.worthOf(entry) > depth + 3;
      if (isMuchDeeper && bound !== EXACT) return;
      if (move === NO_MOVE) move = words[entry + MOVE];
    }
    const values = (shiftMate(value, ply) << 16) | (evaluation & 0xffff);
    const details = IN_USE | ((this.generation & 255) << 10) | (depth << 2) | bound;
    words[entry + MOVE] = move;
    words[entry + VALUES] = values;
    words[entry + DETAILS] = details;
    words[entry + CHECK] = this.checkOf(position) ^ move ^ values ^ details;
  }

  private checkOf(position: Position): number {
    return position.hashHigh ^ this.salt;
  }

  private holds(entry: number, position: Position): boolean {
    const { words } = this;
    return (
      (words[entry + CHECK] ^
        words[entry + MOVE] ^
        words[entry + VALUES] ^
        words[entry + DETAILS]) ===
      this.checkOf(position)
    );
  }

  private worthOf(entry: number): number {
    const details = this.words[entry + DETAILS];
    if (details === 0) return -10000;
    return depthOf(details) - 4 * ((this.generation - (details >> 10)) & 255);
  }

  /** The position's own entry, or else the one in its bucket that is least worth keeping. */
  private entryFor(position: Position): number {
    const bucket = (position.hashLow % this.bucketCount) * BUCKET_SIZE;
    let weakest = bucket;
    for (let entry = bucket; entry < bucket + BUCKET_SIZE; entry += ENTRY_SIZE) {
      if (this.holds(entry, position)) return entry;
      if (this.worthOf(entry) < this.worthOf(weakest)) weakest = entry;
    }
    return weakest;
  }
}

// Details are the bound (2 bits), depth (8) and generation (8), and a bit that no empty entry has.
const IN_USE = 1 << 18;

function depthOf(details: number): number {
  return (details >> 2) & 255;
}

/** The table counts a mate from its own position, the search from the root. */
function shiftMate(value: number, plies: number): number {
  if (value >= MATE_BOUND) return value + plies;
  return value <= -MATE_BOUND ? value - plies : value;
}
