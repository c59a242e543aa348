import type { VariantLike } from '../rules/variant.ts';

/** The side to move is to mate, whatever the other side does. */
export interface MateProblem {
  readonly variant: VariantLike;
  /** The position, if not the start. */
  readonly fen?: string;
  /** Look for a mate in at most this many moves, from 1 to 32. */
  readonly maxMoves: number;
}

export interface SolverProgress {
  /** The length of the mate being looked for. There is no shorter one. */
  readonly mateIn: number;
  /** How many of the `total` first moves are settled at this length. */
  readonly tried: number;
  readonly total: number;
  /** The keys found so far. */
  readonly keys: readonly string[];
  readonly nodes: number;
}

export interface SolverControls {
  /** Aborting rejects with the signal's reason: half a proof is no answer. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: SolverProgress) => void;
}

export interface Mate {
  /** The length of the shortest mate in moves, or null if there is none within the limit. */
  readonly mateIn: number | null;
  /** Every move that mates in that many, in coordinate form and sorted. */
  readonly keys: readonly string[];
}

/** A reply, with the mate that remains after it. If none remains, the reply is a refutation. */
export interface Defence extends Mate {
  readonly move: string;
}

/** What follows a move of the mating side. */
export interface Variations {
  /** Every legal reply: refutations first, then those that hold out longest. */
  readonly defences: readonly Defence[];
  /** The mate that would follow if the defender could pass. None after a check. */
  readonly threat: Mate;
}

export interface MateSolution extends Mate {
  /**
   * Works out one branch of the tree. `line` starts with a key, or any other move to be tried, and
   * ends with a move of the mating side. Mates count if the whole line stays within `mateIn` moves
   * (`maxMoves`, where there is no mate).
   */
  expand(line: readonly string[], controls?: Pick<SolverControls, 'signal'>): Promise<Variations>;
}
