import type { PlayedGame } from './play-game.ts';
import {
  adjustedInterval,
  estimate,
  logLikelihoodRatio,
  type ScoreInterval,
  SPRT_LIMIT,
  type SprtBounds,
} from './statistics.ts';

/** What a match says of its rule set, whoever played. */
export interface Fairness {
  readonly games: number;
  readonly white: ScoreInterval;
  /** As a share of the games. */
  readonly draws: number;
  /** The mean length of a game. */
  readonly moves: number;
}

const percent = (share: number): string => (100 * share).toFixed(1);

/** The score so far, for the first player. */
export class Standing {
  wins = 0;
  draws = 0;
  losses = 0;
  /** Games that were left out because they had been played before. */
  repeats = 0;
  /** Set once, so that pairs that were still being played cannot take the verdict back. */
  passedSprt: boolean | undefined;
  /** The mean score in each opening's games, which are not independent: the first player's, and White's. */
  private readonly pairScores: number[] = [];
  private readonly whiteScores: number[] = [];
  private plies = 0;
  /** How many games ended for each reason. */
  readonly reasons = new Map<string, number>();

  constructor(private readonly sprt: SprtBounds | undefined) {}

  get games(): number {
    return this.wins + this.draws + this.losses;
  }

  get score(): number {
    return (this.wins + this.draws / 2) / this.games;
  }

  addPair(score: number, whiteScore = 0.5): void {
    this.pairScores.push(score);
    this.whiteScores.push(whiteScore);
    const ratio = this.sprt ? logLikelihoodRatio(this.pairScores, this.sprt) : 0;
    if (Math.abs(ratio) >= SPRT_LIMIT) this.passedSprt ??= ratio > 0;
  }

  addGame(points: number, { reason, game }: PlayedGame): void {
    if (points === 1) this.wins++;
    else if (points === 0) this.losses++;
    else this.draws++;
    this.plies += game.current.ply;
    this.reasons.set(reason, (this.reasons.get(reason) ?? 0) + 1);
  }

  fairness(): Fairness | undefined {
    const { games, draws, plies, whiteScores } = this;
    if (whiteScores.length === 0) return undefined;
    return {
      games,
      white: adjustedInterval(whiteScores),
      draws: draws / games,
      moves: plies / games / 2,
    };
  }

  /** `+12 =5 -3, 72.5%, Elo +168 ± 140`. */
  describe(): string {
    const parts = [`+${this.wins} =${this.draws} -${this.losses}`];
    if (this.games > 0) parts.push(`${percent(this.score)}%`);
    if (this.pairScores.length > 1) {
      const { elo, eloError } = estimate(this.pairScores);
      parts.push(`Elo ${elo >= 0 ? '+' : ''}${elo.toFixed(0)} ± ${eloError.toFixed(0)}`);
    }
    if (this.sprt)
      parts.push(
        `LLR ${logLikelihoodRatio(this.pairScores, this.sprt).toFixed(2)} (±${SPRT_LIMIT.toFixed(2)})`,
      );
    return parts.join(', ');
  }

  /** `White scores 55.0% (95% interval 45.1–64.9%), 20.0% draws, 43 moves a game`. */
  describeFairness(): string | undefined {
    const fairness = this.fairness();
    if (!fairness) return undefined;
    const { white, draws, moves } = fairness;
    return `White scores ${percent(white.score)}% (95% interval ${percent(white.low)}–${percent(white.high)}%), ${percent(draws)}% draws, ${moves.toFixed(0)} moves a game`;
  }

  describeSprt(): string {
    if (!this.sprt || this.passedSprt === undefined) return 'undecided';
    const { elo0, elo1 } = this.sprt;
    return this.passedSprt
      ? `passed (${elo1} Elo rather than ${elo0})`
      : `failed (${elo0} Elo rather than ${elo1})`;
  }

  describeEndings(): string {
    return [...this.reasons].map(([reason, count]) => `${reason} ${count}`).join(', ');
  }
}
