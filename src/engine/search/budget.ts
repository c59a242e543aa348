import type { Side } from '../../rules/piece.ts';
import type { SearchClock, SearchLimits } from '../types.ts';

/** Kept back from every move for the messages that carry it. */
const MOVE_OVERHEAD_MS = 30;
const MOVE_TIME_OVERHEAD_MS = 2;
const EXPECTED_MOVES = 30;

/** What a search may take in spite of its limits, so as to look at every move once. */
const GRACE_MS = 40;
const GRACE_NODES = 20_000;

export interface TimeLimits {
  /** No new depth is begun after this, unless the best move is in doubt. */
  readonly softMs: number;
  /** The search is broken off here. */
  readonly hardMs: number;
}

function shareOfClock(
  { remainingMs, incrementMs, movesToGo }: SearchClock,
  side: Side,
): TimeLimits {
  const usableMs = Math.max(0, remainingMs[side] - MOVE_OVERHEAD_MS);
  const shareMs =
    usableMs / Math.min(movesToGo ?? EXPECTED_MOVES, EXPECTED_MOVES) +
    0.75 * (incrementMs?.[side] ?? 0);
  const hardMs = Math.min(3 * shareMs, usableMs / 2);
  return { softMs: Math.min(0.6 * shareMs, hardMs), hardMs };
}

export function timeLimits({ clock, moveTimeMs = Infinity }: SearchLimits, side: Side): TimeLimits {
  const { softMs, hardMs } = clock
    ? shareOfClock(clock, side)
    : { softMs: Infinity, hardMs: Infinity };
  return { softMs, hardMs: Math.min(hardMs, Math.max(0, moveTimeMs - MOVE_TIME_OVERHEAD_MS)) };
}

/** Decides when a running search must be broken off. */
export class Budget {
  private readonly startedAt = performance.now();

  constructor(
    readonly time: TimeLimits,
    private readonly maxNodes: number,
    /** Asked every few hundred nodes, with the count so far. */
    private readonly isInterrupted: (nodes: number) => boolean,
  ) {}

  elapsedMs(): number {
    return performance.now() - this.startedAt;
  }

  isSpent(nodes: number): boolean {
    return (
      this.isInterrupted(nodes) || nodes >= this.maxNodes || this.elapsedMs() >= this.time.hardMs
    );
  }

  /** For a search that has no move worth playing yet. Among many queens, one ply can take minutes. */
  isOverdrawn(nodes: number): boolean {
    if (nodes >= this.maxNodes + GRACE_NODES) return true;
    const elapsedMs = this.elapsedMs();
    return elapsedMs >= GRACE_MS && (this.isInterrupted(nodes) || elapsedMs >= this.time.hardMs);
  }
}
