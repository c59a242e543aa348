import { Margins, type Settings } from '../../src/engine/eval/margins.ts';
import { Evaluators } from '../../src/engine/evaluators.ts';
import { Network } from '../../src/engine/network/network.ts';
import { search } from '../../src/engine/search/alpha-beta.ts';
import { allocateHash, HashTable } from '../../src/engine/search/hash-table.ts';
import { SearchState } from '../../src/engine/search/search-state.ts';
import { INFINITE, isMateValue, MAX_DEPTH } from '../../src/engine/search/values.ts';
import type { Choice } from '../../src/match/self-play.ts';
import { NO_MOVE } from '../../src/rules/move.ts';
import type { Position } from '../../src/rules/position.ts';
import type { Variant } from '../../src/rules/variant.ts';

/** A depth that takes this many times a move's nodes is broken off. */
const OVERRUN = 3;
/** A new depth is begun while less than this share of a move's nodes is spent. */
const EARLY_SHARE = 0.4;
/** Nodes saved or overspent are spread over this many moves. */
const SPREAD = 6;

/** With the network, or without its weights the hand-written evaluation. */
export function searchStateOf(variant: Variant, weights: Int16Array | undefined): SearchState {
  const { material, hand } = new Evaluators(variant);
  const evaluator = weights ? new Network(variant, material, weights) : hand;
  return new SearchState(variant, material, evaluator, new HashTable(allocateHash(1, false)));
}

/**
 * A search of a few hundred nodes. It prunes at the root as it does elsewhere, and so gets twice as
 * deep with them as the engine, which looks at every move there.
 */
export class Player {
  readonly state: SearchState;
  /** Keeps bolder and tamer settings to the same nodes over a game. */
  private savedNodes = 0;

  constructor(variant: Variant, network: Int16Array | undefined) {
    this.state = searchStateOf(variant, network);
  }

  newGame(settings: Settings): void {
    this.state.table.clear();
    this.state.history.clear();
    this.state.evaluator.margins = new Margins(settings);
    this.savedNodes = 0;
  }

  choose(position: Position, nodes: number): Choice {
    const { state } = this;
    const enough = Math.max(1, EARLY_SHARE * (nodes + this.savedNodes / SPREAD));
    let best = { move: NO_MOVE, value: 0 };
    state.table.generation++;
    state.begin(position, () => best.move !== NO_MOVE && state.nodes >= OVERRUN * nodes);
    for (let depth = 1; depth <= MAX_DEPTH && state.nodes < enough; depth++) {
      const value = search(state, -INFINITE, INFINITE, depth, 0, position.inCheck());
      if (state.stopped) break;
      best = { move: state.frameAt(0).line[0], value };
      if (isMateValue(value)) break;
    }
    this.savedNodes += nodes - state.nodes;
    return best;
  }
}
