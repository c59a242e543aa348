import { SIDES } from '../rules/piece.ts';
import { openings } from './openings.ts';
import { type GameRules, type PlayedGame, playGame } from './play-game.ts';
import type { Player } from './player.ts';
import { estimate, logLikelihoodRatio, SPRT_LIMIT, type SprtBounds } from './statistics.ts';

export interface MatchPlan extends GameRules {
  /** Each opening is played twice, with the sides swapped. */
  readonly pairs: number;
  readonly openingPlies: number;
  readonly seed: number;
  readonly concurrency: number;
  readonly sprt?: SprtBounds;
}

/** The score so far, for the first player. */
export class Standing {
  wins = 0;
  draws = 0;
  losses = 0;
  /** Set once, so that pairs that were still being played cannot take the verdict back. */
  passedSprt: boolean | undefined;
  private readonly pairScores: number[] = [];
  /** How many games ended for each reason. */
  readonly reasons = new Map<string, number>();

  constructor(private readonly sprt: SprtBounds | undefined) {}

  get games(): number {
    return this.wins + this.draws + this.losses;
  }

  get score(): number {
    return (this.wins + this.draws / 2) / this.games;
  }

  addPair(score: number): void {
    this.pairScores.push(score);
    const ratio = this.sprt ? logLikelihoodRatio(this.pairScores, this.sprt) : 0;
    if (Math.abs(ratio) >= SPRT_LIMIT) this.passedSprt ??= ratio > 0;
  }

  addGame(points: number, reason: string): void {
    if (points === 1) this.wins++;
    else if (points === 0) this.losses++;
    else this.draws++;
    this.reasons.set(reason, (this.reasons.get(reason) ?? 0) + 1);
  }

  /** `+12 =5 -3, 72.5%, Elo +168 ± 140`. */
  describe(): string {
    const parts = [`+${this.wins} =${this.draws} -${this.losses}`];
    if (this.games > 0) parts.push(`${(100 * this.score).toFixed(1)}%`);
    if (this.pairScores.length > 1) {
      const { elo, eloError } = estimate(this.pairScores);
      parts.push(
        `Elo ${elo >= 0 ? '+' : ''}${elo.toFixed(0)} ± ${eloError.toFixed(0)}`.replaceAll(
          'Infinity',
          '∞',
        ),
      );
    }
    if (this.sprt)
      parts.push(
        `LLR ${logLikelihoodRatio(this.pairScores, this.sprt).toFixed(2)} (±${SPRT_LIMIT.toFixed(2)})`,
      );
    return parts.join(', ');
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

export interface MatchHooks {
  /** Aborting drops the games in progress. */
  readonly signal?: AbortSignal;
  readonly onGame?: (played: PlayedGame, standing: Standing) => void;
}

/** `createPlayers` is called once for each game that runs at a time. */
export async function playMatch(
  createPlayers: () => readonly [Player, Player],
  plan: MatchPlan,
  { signal, onGame }: MatchHooks = {},
): Promise<Standing> {
  const standing = new Standing(plan.sprt);
  const book = openings(plan.variant, plan.fen, plan.openingPlies, plan.seed);
  let begun = 0;

  const playPair = async (
    [first, second]: readonly [Player, Player],
    round: number,
  ): Promise<void> => {
    const opening = book.next().value;
    let pairPoints = 0;
    for (const firstSide of SIDES) {
      const players =
        firstSide === 'white' ? { white: first, black: second } : { white: second, black: first };
      const played = await playGame(players, plan, opening);
      if (signal?.aborted) return;
      const points = played.winner === undefined ? 0.5 : Number(played.winner === firstSide);
      pairPoints += points;
      standing.addGame(points, played.reason);
      if (firstSide === 'black') standing.addPair(pairPoints / 2);
      played.game.tags.set('Round', `${round}.${SIDES.indexOf(firstSide) + 1}`);
      onGame?.(played, standing);
    }
  };

  const runTable = async (): Promise<void> => {
    const players = createPlayers();
    const close = (): void => {
      for (const player of players) player.close();
    };
    signal?.addEventListener('abort', close);
    try {
      while (begun < plan.pairs && standing.passedSprt === undefined && !signal?.aborted)
        await playPair(players, ++begun);
    } finally {
      signal?.removeEventListener('abort', close);
      close();
    }
  };

  await Promise.all(Array.from({ length: Math.min(plan.concurrency, plan.pairs) }, runTable));
  return standing;
}
