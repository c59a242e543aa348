/** A move of the side that forces the play. Where the play is not followed, it has only `move`. */
export interface Attack {
  readonly move: string;
  /** The moves that would follow if the defender could pass. Empty in zugzwang, absent after check. */
  readonly threats?: readonly string[];
  /** The defences that matter: those that stop a threat, or all where there is none. */
  readonly variations?: readonly Variation[];
}

export interface Variation {
  readonly defence: string;
  /** The quickest ways on. More than one is a dual; none means that a selfmate has been given. */
  readonly answers: readonly Attack[];
}

export interface Key extends Attack {
  /** The moves that it needs. Fewer than stipulated make it a short solution. */
  readonly length: number;
}

export interface Try extends Attack {
  readonly refutation: string;
}

export type Verdict =
  | 'sound'
  | 'cooked'
  | 'short'
  | 'dual'
  | 'too-few'
  | 'no-solution'
  | 'checkmate'
  | 'stalemate'
  | 'unfinished';

/** What was found in the diagram, or in one twin. Moves are in coordinate form. */
export interface ProblemSolution {
  readonly fen: string;
  readonly verdict: Verdict;
  /** Each key of a forced play by itself, or each whole helped or series line. */
  readonly solutions: readonly (readonly string[])[];
  /** Helped and series lines of fewer moves than stipulated. */
  readonly shorter: readonly (readonly string[])[];
  /** False if the work was stopped, or met `maxLines`. What is listed is still true. */
  readonly complete: boolean;
  /** Every solution of up to this many moves is listed. */
  readonly searched: number;
  /** Forced play: the solutions with their variations, the tries, and the answers that are set. */
  readonly keys: readonly Key[];
  readonly tries: readonly Try[];
  readonly setPlay: readonly Variation[];
  /** Helped and series play: the lines, a ply shorter or a single mate, if the other side began. */
  readonly setLines: readonly (readonly string[])[];
}

export interface ProblemProgress {
  /** 0 for the diagram, 1 for the first twin. */
  readonly part: number;
  /** `play` is the set play, tries and variations, which come once the solutions are known. */
  readonly stage: 'solutions' | 'play';
  /** The moves in the solutions being looked for. All shorter ones have been found. */
  readonly length: number;
  /** How many of the `total` first moves are settled at this length. */
  readonly tried: number;
  readonly total: number;
  /** The solutions of this part so far, short ones included. */
  readonly found: number;
}

export interface ProblemControls {
  /** Aborting ends the work, and resolves with what is known so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ProblemProgress) => void;
  /** How many defences deep to follow forced play: 2 unless given. 0 finds the solutions alone. */
  readonly depth?: number;
  /** The most helped or series lines to keep of each part: 500,000 unless given. */
  readonly maxLines?: number;
}
