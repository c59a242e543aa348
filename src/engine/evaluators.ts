import type { Position } from '../rules/position.ts';
import { isBuiltIn, type Variant } from '../rules/variant.ts';
import type { Evaluator } from './eval/evaluator.ts';
import { HandEvaluator } from './eval/hand-evaluator.ts';
import { HuntEvaluator } from './eval/hunt-evaluator.ts';
import { Margins, type Settings } from './eval/margins.ts';
import { Material } from './eval/material.ts';
import { type Weights, weightsOf } from './eval/weights.ts';
import { Network } from './network/network.ts';

/** A rule set's evaluators, and which of them serves where. */
export class Evaluators {
  readonly material: Material;
  readonly hand: HandEvaluator;
  readonly hunt: HuntEvaluator;
  /** Null where the kernel cannot run. */
  private network: Network | null | undefined;

  constructor(
    private readonly variant: Variant,
    weights: Weights = weightsOf(variant),
    /** In place of the network's tuned ones. */
    private readonly settings?: Settings,
  ) {
    this.material = new Material(variant, weights);
    this.hunt = new HuntEvaluator(variant, this.material.endings);
    this.hand = new HandEvaluator(variant, this.material, weights);
  }

  /** The rule set has a network, and it has not come or cannot run. */
  get lacksNetwork(): boolean {
    return isBuiltIn(this.variant) && !this.network;
  }

  /** The first network that is given is kept. */
  strongestFor(position: Position, networkWeights: Int16Array | undefined): Evaluator {
    if (networkWeights && this.network === undefined) this.network = this.start(networkWeights);
    if (this.material.isHunt(position)) return this.hunt;
    return this.network?.knows(position) ? this.network : this.hand;
  }

  private start(weights: Int16Array): Network | null {
    try {
      const network = new Network(this.variant, this.material, weights);
      if (this.settings) network.margins = new Margins(this.settings);
      return network;
    } catch {
      return null;
    }
  }
}
