import { type MoveCode, NO_MOVE } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';

/** Whose turn it is: that of the side that is to mate, or the other's. */
export type Party = typeof ATTACKER | typeof DEFENDER;
export const ATTACKER = 0;
export const DEFENDER = 1;

// The fields of an entry. A bucket has two: the first keeps long proofs, the second the latest.
const HASH_LOW = 0;
const HASH_HIGH = 1;
const BEST_MOVE = 2;
const BOUNDS = 3;
const ENTRY_SIZE = 4;
const BUCKET_SIZE = 2 * ENTRY_SIZE;
const NO_ENTRY = -1;

function packBounds(mateIn: number, noMateIn: number): number {
  return (mateIn << 8) | noMateIn;
}

/** The fewest moves known to be enough for a mate, or 0. */
function mateBound(bounds: number): number {
  return bounds >> 8;
}

/** The most moves known to be too few. */
function noMateBound(bounds: number): number {
  return bounds & 0xff;
}

/** Negative for the defender, so that the two parties never share an entry. */
function highKey(position: Position, party: Party): number {
  return position.hashHigh ^ -party;
}

/** What has been proved of positions. A proof does not depend on the moves that led there. */
export class ProofTable {
  private readonly entries: Int32Array;
  private readonly bucketMask: number;

  /** Each of the 2 ** `bucketBits` buckets takes 32 bytes. */
  constructor(bucketBits: number) {
    this.entries = new Int32Array(BUCKET_SIZE << bucketBits);
    this.bucketMask = (1 << bucketBits) - 1;
  }

  /** Whether `moves` more moves of the attacker force mate, if that is known. */
  verdict(position: Position, party: Party, moves: number): boolean | undefined {
    const entry = this.find(position, party);
    if (entry === NO_ENTRY) return undefined;
    const bounds = this.entries[entry + BOUNDS];
    if (moves <= noMateBound(bounds)) return false;
    return mateBound(bounds) !== 0 && moves >= mateBound(bounds) ? true : undefined;
  }

  /** The move that last settled this position, which is worth trying first. */
  bestMove(position: Position, party: Party): MoveCode {
    const entry = this.find(position, party);
    return entry === NO_ENTRY ? NO_MOVE : this.entries[entry + BEST_MOVE];
  }

  /** Notes whether `moves` more moves force mate, and the move that settled it, if one did. */
  record(position: Position, party: Party, moves: number, mates: boolean, best: MoveCode): void {
    const { entries } = this;
    let entry = this.find(position, party);
    if (entry === NO_ENTRY) entry = this.claim(position, party, moves);
    const bounds = entries[entry + BOUNDS];
    entries[entry + BOUNDS] = mates
      ? packBounds(moves, noMateBound(bounds))
      : packBounds(mateBound(bounds), moves);
    if (best !== NO_MOVE) entries[entry + BEST_MOVE] = best;
  }

  private find(position: Position, party: Party): number {
    const { entries } = this;
    const { hashLow } = position;
    const high = highKey(position, party);
    const bucket = (hashLow & this.bucketMask) * BUCKET_SIZE;
    for (let entry = bucket; entry < bucket + BUCKET_SIZE; entry += ENTRY_SIZE) {
      if (entries[entry + HASH_LOW] === hashLow && entries[entry + HASH_HIGH] === high)
        return entry;
    }
    return NO_ENTRY;
  }

  private claim(position: Position, party: Party, moves: number): number {
    const { entries } = this;
    const first = (position.hashLow & this.bucketMask) * BUCKET_SIZE;
    const bounds = entries[first + BOUNDS];
    let entry = first + ENTRY_SIZE;
    if (moves >= Math.max(mateBound(bounds), noMateBound(bounds))) {
      for (let field = 0; field < ENTRY_SIZE; field++)
        entries[entry + field] = entries[first + field];
      entry = first;
    }
    entries[entry + HASH_LOW] = position.hashLow;
    entries[entry + HASH_HIGH] = highKey(position, party);
    entries[entry + BEST_MOVE] = NO_MOVE;
    entries[entry + BOUNDS] = 0;
    return entry;
  }
}
