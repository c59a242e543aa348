import { writeUci } from '../notation/write-move.ts';
import { type MoveCode, NO_MOVE } from '../rules/move.ts';
import { SIDES } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { isBuiltIn, type Variant } from '../rules/variant.ts';
import { DRAW } from '../tables/codes.ts';
import type { Settings } from './eval/margins.ts';
import { type Weights, weightsOf } from './eval/weights.ts';
import { Evaluators } from './evaluators.ts';
import { candidatesOf, checkLimits, RequestReader } from './request.ts';
import { scoreOf } from './score-curve.ts';
import { Budget, timeLimits } from './search/budget.ts';
import { allocateHash, DEFAULT_HASH_MB, HashTable } from './search/hash-table.ts';
import { RootSearch } from './search/root-search.ts';
import { SearchState } from './search/search-state.ts';
import { perfectMoves } from './search/table-values.ts';
import { MAX_DEPTH } from './search/values.ts';
import { handicapOf, isFullStrength } from './strength/handicap.ts';
import { TableShelf } from './table-shelf.ts';
import type { TableData } from './table-supply.ts';
import type { SearchReport, SearchRequest, SearchResult, SearchTerms } from './types.ts';

/** Reductions can hide a mate until some plies past its length. */
const MATE_DEPTH_MARGIN = 6;

export interface SearcherOptions {
  /** The memory of the hash table, which threads may share. */
  readonly hash?: ArrayBufferLike;
  readonly weights?: (variant: Variant) => Weights;
  /** In place of the tuned ones, for searches with a network. */
  readonly settings?: Settings;
}

/** Only the top level uses it. */
export interface Knowledge {
  readonly tables?: readonly TableData[];
  /** The weights of the rule set's network. A searcher keeps the first that it is given. */
  readonly network?: Int16Array;
}

export interface SearcherHooks extends Knowledge {
  readonly onReport?: (report: SearchReport) => void;
  /** Asked every few hundred nodes, with the count so far. */
  readonly isInterrupted?: (nodes: number) => boolean;
  /** The number of this search among those that used the hash table, where threads share it. */
  readonly generation?: number;
}

export interface ValuedResult extends SearchResult {
  /** `NO_MOVE` with no legal move. */
  readonly move: MoveCode;
  /** The best move's value in the evaluation's own units. */
  readonly value: number;
}

interface Kept {
  readonly state: SearchState;
  readonly evaluators: Evaluators;
}

/** The same on every thread, and of 30 bits like the hash that it is mixed into. */
function saltOf({ key }: Variant, handicap: number, hasNetwork: boolean): number {
  let salt = 2 * handicap + Number(hasNetwork);
  for (let index = 0; index < key.length; index++)
    salt = Math.imul(salt ^ key.charCodeAt(index), 0x01000193);
  return salt >>> 2;
}

/** The engine on the calling thread: `search` returns when it is done. */
export class Searcher {
  private readonly table: HashTable;
  private readonly weights: (variant: Variant) => Weights;
  private readonly settings: Settings | undefined;
  private readonly reader = new RequestReader();
  private readonly shelf = new TableShelf();
  /** By key. A state's buffers are large, and the collector is slow to return them. */
  private readonly kept = new Map<string, Kept>();
  /** Of the rule sets from files, only the last keeps its state. */
  private lastDefined = '';
  private current: SearchState | undefined;

  constructor({
    hash = allocateHash(DEFAULT_HASH_MB, false),
    weights = weightsOf,
    settings,
  }: SearcherOptions = {}) {
    this.table = new HashTable(hash);
    this.weights = weights;
    this.settings = settings;
  }

  /** Forgets everything that earlier searches found. */
  newGame(): void {
    this.table.clear();
    this.forgetHistory();
  }

  /** Forgets what this thread alone has found. */
  forgetHistory(): void {
    this.current?.history.clear();
  }

  search(request: SearchRequest, hooks?: SearcherHooks): ValuedResult {
    checkLimits(request);
    return this.searchPosition(this.reader.position(request), request, hooks);
  }

  /** For a caller that holds the position, which is left as it was. */
  searchPosition(
    position: Position,
    request: SearchTerms,
    { onReport, isInterrupted = () => false, generation, tables = [], network }: SearcherHooks = {},
  ): ValuedResult {
    const { variant } = position;
    const handicap = handicapOf(request, position, candidatesOf(position, request));
    const { limits, candidates } = handicap;

    const { state, evaluators } = this.keptFor(variant);
    state.blindSpots = handicap.blindSpots;
    const isTopLevel = isFullStrength(request);
    state.evaluator = isTopLevel ? evaluators.strongestFor(position, network) : evaluators.hand;
    // Setting a network up is not charged: it would leave a short first search no time at all.
    const budget = new Budget(
      timeLimits(limits, SIDES[position.turn]),
      limits.nodes ?? Infinity,
      isInterrupted,
    );
    // A weak level must not profit from what a hint found, nor one evaluation from another's values.
    const salt =
      saltOf(variant, handicap.salt, state.evaluator !== evaluators.hand) ^
      Number(state.evaluator === evaluators.hunt);
    if (salt !== this.table.salt) this.forgetHistory();
    this.table.salt = salt;
    this.table.generation = generation ?? this.table.generation + 1;
    const tablebase = isTopLevel ? this.shelf.open(variant, tables) : undefined;
    // To a table all draws are alike, so the search alone picks the one that presses hardest.
    const draws =
      tablebase?.codeOf(position) === DRAW ? perfectMoves(tablebase, position, candidates) : [];
    const isDrawn = draws.length > 0;
    state.tablebase = isDrawn ? undefined : tablebase;
    const plan = {
      maxDepth: Math.min(
        limits.depth ?? MAX_DEPTH,
        2 * (limits.mate ?? MAX_DEPTH) + MATE_DEPTH_MARGIN,
        MAX_DEPTH,
      ),
      lineCount: request.multiPv ?? 1,
      mateWithin: limits.mate,
      candidates: isDrawn ? draws : candidates,
      noise: handicap.noise,
    };
    const root = new RootSearch(state, position, plan, budget);
    const report = (): SearchReport => ({
      depth: root.depth,
      selectiveDepth: state.selectiveDepth,
      nodes: state.nodes,
      timeMs: Math.round(budget.elapsedMs()),
      lines: root.bestLines.map((best) => ({
        score: scoreOf(position, isDrawn ? 0 : state.shown(root.steadyValue(best), root.depth)),
        moves: root.fullLine(best).map((move) => writeUci(variant, move)),
      })),
      ...(isTopLevel && evaluators.lacksNetwork && { lacksNetwork: true }),
    });
    root.run(() => onReport?.(report()));
    const last = report();
    const { move = NO_MOVE, value = 0 } = root.moves[0] ?? {};
    return { ...last, bestMove: last.lines[0]?.moves[0], move, value };
  }

  private keptFor(variant: Variant): Kept {
    const { key } = variant;
    if (!isBuiltIn(variant) && key !== this.lastDefined) {
      this.kept.delete(this.lastDefined);
      this.lastDefined = key;
    }
    let kept = this.kept.get(key);
    if (!kept) {
      const evaluators = new Evaluators(variant, this.weights(variant), this.settings);
      const state = new SearchState(variant, evaluators.material, evaluators.hand, this.table);
      kept = { state, evaluators };
      this.kept.set(key, kept);
    }
    this.current = kept.state;
    return kept;
  }
}
