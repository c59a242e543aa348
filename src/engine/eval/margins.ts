// How boldly the search prunes and reduces. Values are in the evaluation's units.
import type { VariantId } from '../../rules/variant.ts';

/** What a draw costs with all officers on the board. */
export const CONTEMPT = 40;
/** Within so many plies of the 50-move draw, the evaluation fades to nothing. */
export const LAST_PLIES = 20;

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
};

export type Settings = Readonly<typeof HAND_SETTINGS>;

const SMALL_BOARD_SETTINGS: Settings = {
  ...HAND_SETTINGS,
  captureFutility: 240,
  guessError: 560,
  quiescenceWidth: 3,
  reverseFutilityPerPly: 60,
  improvingDiscount: 30,
  futilityBase: 70,
  futilityPerPly: 90,
  exchangeBase: 50,
  exchangePerPly: 195,
  lateMovesBase: 6,
  lateMovesBaseImproving: 9,
  lateMovesGrowth: 42,
  nullMoveDepth: 3,
  bonusPerPly: 290,
  swingBonus: 4,
  orderWeight: 11,
  quietRangePerPly: 7500,
};

/** Tuned with `npm run network -- steps` and `try`. */
export const NETWORK_SETTINGS: Readonly<Record<VariantId, Settings>> = {
  raumschach: SMALL_BOARD_SETTINGS,
  'raumschach-classic': SMALL_BOARD_SETTINGS,
  hdc: {
    ...SMALL_BOARD_SETTINGS,
    captureFutility: 130,
    guessError: 340,
    quiescenceWidth: 1,
    quiescenceDepth: 3,
    reverseFutilityPerPly: 35,
    improvingDiscount: 15,
    futilityBase: 100,
    lateMovesBase: 10,
    lateMovesBaseImproving: 11,
    lateMovesGrowth: 56,
    reductionBase: 70,
    reductionDivisor: 200,
    bonusPerPly: 370,
    orderWeight: 12,
    quietRangePerPly: 6000,
  },
};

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
  private readonly reductions: Uint8Array;

  constructor(readonly settings: Settings) {
    this.reductions = Uint8Array.from({ length: DEPTH_SPAN * COUNT_SPAN }, (_, index) => {
      const depth = Math.max(1, Math.floor(index / COUNT_SPAN));
      const count = Math.max(1, index % COUNT_SPAN);
      const growth = (Math.log(depth) * Math.log(count)) / (settings.reductionDivisor / 100);
      return Math.floor(settings.reductionBase / 100 + growth);
    });
  }

  reverseFutility(depth: number, isImproving: boolean): number {
    if (depth > REVERSE_FUTILITY_DEPTH) return NEVER;
    const { reverseFutilityPerPly, improvingDiscount } = this.settings;
    return reverseFutilityPerPly * depth - (isImproving ? improvingDiscount : 0);
  }

  futility(depth: number): number {
    const { futilityBase, futilityPerPly } = this.settings;
    return depth > FUTILITY_DEPTH ? NEVER : futilityBase + futilityPerPly * depth;
  }

  exchangeTolerance(depth: number): number {
    const { exchangeBase, exchangePerPly } = this.settings;
    return depth > EXCHANGE_DEPTH ? NEVER : exchangeBase + exchangePerPly * depth;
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

  lateMoveReduction(depth: number, count: number): number {
    return this.reductions[
      Math.min(depth, DEPTH_SPAN - 1) * COUNT_SPAN + Math.min(count, COUNT_SPAN - 1)
    ];
  }
}

export const HAND_MARGINS = new Margins(HAND_SETTINGS);
