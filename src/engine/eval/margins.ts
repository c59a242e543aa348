// How boldly the search prunes and reduces. Values are in the evaluation's units.
import type { VariantId } from '../../rules/variant.ts';

/** What a draw costs with all officers on the board. */
export const CONTEMPT = 40;
/** Within so many plies of the 50-move draw, the evaluation fades to nothing. */
export const LAST_PLIES = 20;

/** Reductions are counted in hundredths. */
export const PLY = 100;

/** A margin that nothing reaches. */
export const NEVER = 1 << 20;

/** With the hand-written evaluation. The weaker opponents' ratings were measured with these. */
export const HAND_SETTINGS = {
  captureFutility: 150,
  /** How far a capture is assumed to move the evaluation, at most, beyond the piece that it wins. */
  guessError: 160,
  /** Captures tried at a quiescence node, and plies of them, recaptures and promotions aside. */
  quiescenceWidth: 2,
  quiescenceDepth: 5,
  /** From this depth on, a node without a hash move is searched one ply less deep. */
  unguidedDepth: 4,
  reverseFutilityPerPly: 110,
  improvingDiscount: 50,
  futilityBase: 140,
  futilityPerPly: 110,
  exchangeBase: 30,
  exchangePerPly: 90,
  /** The same for a capture that seems to lose material. */
  sacrificePerPly: 90,
  /** Quiet ways out of check that are tried, beyond the square of the depth. */
  lateEvasions: NEVER,
  lateMovesBase: 4,
  lateMovesBaseImproving: 6,
  /** In tenths, times the square of the depth; half of that when the evaluation is not improving. */
  lateMovesGrowth: 30,
  nullMoveDepth: 2,
  nullMoveBase: 3,
  nullMoveLeadPerPly: 256,
  /** In hundredths. */
  reductionBase: 60,
  reductionDivisor: 230,
  historyPerPly: 6000,
  bonusPerPly: 200,
  /** History for each unit by which a quiet move raised the evaluation. */
  swingBonus: 0,
  /** In eighths: how much the first look at a quiet move counts beside its history. */
  orderWeight: 8,
  /** Quiet moves that score further below a node's first are pruned, in the units of history. */
  quietRangePerPly: NEVER,
  /** For each `PROMISE_ONE` in a quiet move's score: what it may gain, and hundredths of a ply. */
  promiseFutility: 0,
  promiseReduction: 0,
  /** What a check may gain beyond that. */
  checkFutility: NEVER,
  /** In hundredths of a ply, where a cutoff is expected. */
  cutNodeReduction: 0,
  /** Likewise: more where the evaluation has fallen, and less for a check and for a way out of one. */
  worseningReduction: 100,
  checkRelief: 100,
  evasionRelief: 100,
  /** Times the square of the depth: so far behind, only captures are tried. */
  razoring: NEVER,
  /** From this depth on, a hash move that is better than all others by the margin is extended. */
  singularDepth: NEVER,
  singularPerPly: 0,
  /** Half the width of the root's first window. */
  aspiration: 40,
  /** In hundredths of a ply: how much less the root reduces than other nodes. */
  rootRelief: 100,
};

export type Settings = Readonly<typeof HAND_SETTINGS>;

const SMALL_BOARD_SETTINGS: Settings = {
  ...HAND_SETTINGS,
  captureFutility: 280,
  guessError: 700,
  quiescenceWidth: 4,
  quiescenceDepth: 4,
  reverseFutilityPerPly: 60,
  improvingDiscount: 30,
  futilityBase: 110,
  futilityPerPly: 90,
  exchangeBase: 90,
  exchangePerPly: 180,
  lateMovesBase: 6,
  lateMovesBaseImproving: 9,
  lateMovesGrowth: 42,
  nullMoveDepth: 3,
  bonusPerPly: 290,
  swingBonus: 2,
  orderWeight: 11,
  quietRangePerPly: 7500,
  sacrificePerPly: 180,
  lateEvasions: 6,
  checkRelief: 150,
  worseningReduction: 80,
  promiseFutility: 20,
  promiseReduction: 15,
  checkFutility: 200,
  cutNodeReduction: 45,
  razoring: 210,
  singularDepth: 7,
  singularPerPly: 14,
};

/** Tuned by perturbing them in self-play: see `npm run network -- steps`. */
export const NETWORK_SETTINGS: Readonly<Record<VariantId, Settings>> = {
  raumschach: SMALL_BOARD_SETTINGS,
  'raumschach-classic': SMALL_BOARD_SETTINGS,
  hdc: {
    ...SMALL_BOARD_SETTINGS,
    captureFutility: 110,
    guessError: 340,
    quiescenceWidth: 2,
    quiescenceDepth: 3,
    reverseFutilityPerPly: 32,
    improvingDiscount: 12,
    lateMovesBase: 9,
    lateMovesGrowth: 54,
    reductionDivisor: 175,
    bonusPerPly: 350,
    orderWeight: 13,
    quietRangePerPly: 5800,
    promiseFutility: 17,
    promiseReduction: 19,
    checkFutility: 160,
    worseningReduction: 40,
  },
};

const PROMISE_ONE = 2048;
const RAZORING_DEPTH = 3;
const REVERSE_FUTILITY_DEPTH = 7;
const FUTILITY_DEPTH = 6;
const EXCHANGE_DEPTH = 7;
const NULL_MOVE_DEPTH_PER_PLY = 4;
const NULL_MOVE_MOST_FOR_LEAD = 2;
const BONUS_OFFSET = 80;
const MOST_BONUS = 1600;
/** What having the move is worth to both sides together: any move gives that up. */
const TEMPO_SWING = 60;
const MOST_SWING = 150;

const DEPTH_SPAN = 65;
const COUNT_SPAN = 64;

export class Margins {
  /** In hundredths of a ply. */
  private readonly reductions: Int16Array;

  constructor(readonly settings: Settings) {
    this.reductions = Int16Array.from({ length: DEPTH_SPAN * COUNT_SPAN }, (_, index) => {
      const depth = Math.max(1, Math.floor(index / COUNT_SPAN));
      const count = Math.max(1, index % COUNT_SPAN);
      const growth = (Math.log(depth) * Math.log(count)) / (settings.reductionDivisor / 100);
      return Math.floor(settings.reductionBase + 100 * growth);
    });
  }

  reverseFutility(depth: number, isImproving: boolean): number {
    if (depth > REVERSE_FUTILITY_DEPTH) return NEVER;
    const { reverseFutilityPerPly, improvingDiscount } = this.settings;
    return reverseFutilityPerPly * depth - (isImproving ? improvingDiscount : 0);
  }

  razoring(depth: number): number {
    return depth > RAZORING_DEPTH ? NEVER : this.settings.razoring * depth * depth;
  }

  futility(depth: number, promise: number): number {
    const { futilityBase, futilityPerPly, promiseFutility } = this.settings;
    if (depth > FUTILITY_DEPTH) return NEVER;
    return (
      futilityBase + futilityPerPly * depth + (((promise * promiseFutility) / PROMISE_ONE) | 0)
    );
  }

  exchangeTolerance(depth: number, isCapture: boolean): number {
    const { exchangeBase, exchangePerPly, sacrificePerPly } = this.settings;
    if (depth > EXCHANGE_DEPTH) return NEVER;
    return exchangeBase + (isCapture ? sacrificePerPly : exchangePerPly) * depth;
  }

  lateMoveCount(depth: number, isImproving: boolean): number {
    const { lateMovesBase, lateMovesBaseImproving, lateMovesGrowth } = this.settings;
    const growth = ((lateMovesGrowth * depth * depth) / 10) | 0;
    return isImproving ? lateMovesBaseImproving + growth : lateMovesBase + (growth >> 1);
  }

  quietRange(depth: number): number {
    return this.settings.quietRangePerPly * (depth + 1);
  }

  nullMoveReduction(depth: number, lead: number): number {
    const { nullMoveBase, nullMoveLeadPerPly } = this.settings;
    const forLead = Math.min(NULL_MOVE_MOST_FOR_LEAD, (lead / nullMoveLeadPerPly) | 0);
    return nullMoveBase + ((depth / NULL_MOVE_DEPTH_PER_PLY) | 0) + forLead;
  }

  historyBonus(depth: number): number {
    return Math.min(MOST_BONUS, this.settings.bonusPerPly * depth - BONUS_OFFSET);
  }

  swingBonus(swing: number): number {
    return (
      this.settings.swingBonus * Math.max(-MOST_SWING, Math.min(MOST_SWING, swing + TEMPO_SWING))
    );
  }

  /** In hundredths of a ply. */
  lateness(depth: number, count: number, promise: number): number {
    const index = Math.min(depth, DEPTH_SPAN - 1) * COUNT_SPAN + Math.min(count, COUNT_SPAN - 1);
    const earned = ((promise * this.settings.promiseReduction) / PROMISE_ONE) | 0;
    return this.reductions[index] - earned;
  }
}

export function wholePlies(hundredths: number): number {
  return hundredths > 0 ? (hundredths / PLY) | 0 : 0;
}

export const HAND_MARGINS = new Margins(HAND_SETTINGS);
