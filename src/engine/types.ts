import type { Side } from '../rules/piece.ts';
import type { VariantLike } from '../rules/variant.ts';
import type { TableStore } from '../tables/file.ts';
import type { CharacterId } from './strength/characters.ts';

export interface EngineOptions {
  /** Default 1. Where memory cannot be shared, one thread is used whatever this says. */
  readonly threads?: number;
  /** The size of the hash table in megabytes. Default 32. */
  readonly hashMb?: number;
  /** @internal Where endgame tables are cached. */
  readonly tables?: TableStore;
}

export interface SearchClock {
  readonly remainingMs: Readonly<Record<Side, number>>;
  readonly incrementMs?: Readonly<Record<Side, number>>;
  readonly movesToGo?: number;
}

/** The search ends at the first limit that it meets. With none, and no strength, it runs until aborted. */
export interface SearchLimits {
  readonly depth?: number;
  readonly nodes?: number;
  readonly moveTimeMs?: number;
  /** Stop on finding a mate in at most this many moves, or a few plies past that depth. */
  readonly mate?: number;
  readonly clock?: SearchClock;
}

export interface GameSoFar {
  readonly variant: VariantLike;
  /** The game's first position, if not the start. */
  readonly fen?: string;
  /** The moves since then, in any readable form, so that repetitions are seen. */
  readonly moves?: readonly string[];
}

/** Makes the engine an opponent, which has limits of its own and varies its moves. */
export interface Strength {
  /** From `MIN_RATING` to `MAX_RATING`. It overrides the rating of a character or a level. */
  readonly rating?: number;
  /** One of `CHARACTERS`, with its rating and its style. */
  readonly character?: CharacterId;
  /** 1 to 8: points on the scale of ratings. */
  readonly level?: number;
}

export interface SearchRequest extends GameSoFar, SearchLimits, Strength {
  /** Consider only these moves. */
  readonly searchMoves?: readonly string[];
  /** How many best lines to find. Default 1. */
  readonly multiPv?: number;
  /** Makes an opponent's choices repeatable, given the same searches since `newGame`. */
  readonly seed?: number;
}

/** A request without its game. */
export type SearchTerms = Omit<SearchRequest, keyof GameSoFar>;

/** For the side to move: a lead, of which 100 is worth three points in four, or moves to mate (negative when being mated). */
export type Score = { readonly cp: number } | { readonly mate: number };

export interface Line {
  readonly score: Score;
  /** In coordinate form. */
  readonly moves: readonly string[];
}

export interface SearchReport {
  readonly depth: number;
  readonly selectiveDepth: number;
  readonly nodes: number;
  readonly timeMs: number;
  /** Best first. Empty only if there is no legal move. */
  readonly lines: readonly Line[];
  /** The rule set's network has not arrived or cannot run, so a weaker evaluation stood in. */
  readonly lacksNetwork?: true;
}

export interface SearchResult extends SearchReport {
  /** The first move of the first line; undefined with no legal move. */
  readonly bestMove: string | undefined;
}

export interface SearchControls {
  /** Aborting ends the search early; it still resolves, with the best move so far. */
  readonly signal?: AbortSignal;
  readonly onReport?: (report: SearchReport) => void;
}
