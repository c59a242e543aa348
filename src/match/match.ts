import { opposite, type Side } from '../rules/piece.ts';
import { openings } from './openings.ts';
import { type GameRules, type PlayedGame, playGame } from './play-game.ts';
import type { Player } from './player.ts';
import { pointsOf } from './self-play.ts';
import { Standing } from './standing.ts';
import { meanOf, type SprtBounds } from './statistics.ts';

export interface MatchPlan extends GameRules {
  /** Half the number of games. Each opening is played twice, with the sides swapped. */
  readonly pairs: number;
  /** The players are alike, so swapping sides shows nothing: each game gets its own opening. */
  readonly isSelfPlay?: boolean;
  readonly openingPlies: number;
  readonly seed: number;
  readonly concurrency: number;
  readonly sprt?: SprtBounds;
}

export interface MatchHooks {
  /** Aborting drops the games in progress. */
  readonly signal?: AbortSignal;
  readonly onGame?: (played: PlayedGame, standing: Standing) => void;
}

/** After so many games in a row that were all played before, there seem to be no new ones. */
const MOST_REPEATS_IN_A_ROW = 10;

class Match {
  readonly standing: Standing;
  readonly #book: Generator<string[], never>;
  readonly #seen = new Set<string>();
  /** Games that count or are under way. */
  #begun = 0;
  #rounds = 0;
  #repeatsInARow = 0;
  #firstSide: Side = 'white';

  constructor(
    private readonly plan: MatchPlan,
    private readonly hooks: MatchHooks,
  ) {
    this.standing = new Standing(plan.sprt);
    this.#book = openings(plan.variant, plan.fen, plan.openingPlies, plan.seed);
  }

  get wantsMore(): boolean {
    return (
      this.#begun < 2 * this.plan.pairs &&
      this.#repeatsInARow < MOST_REPEATS_IN_A_ROW &&
      this.standing.passedSprt === undefined &&
      !this.hooks.signal?.aborted
    );
  }

  /** The games of one opening. */
  async playRound([first, second]: readonly [Player, Player]): Promise<void> {
    const { plan, standing } = this;
    const round = ++this.#rounds;
    const opening = this.#book.next().value;
    const count = plan.isSelfPlay ? 1 : Math.min(2, 2 * plan.pairs - this.#begun);
    const sides = [this.#firstSide, opposite(this.#firstSide)].slice(0, count);
    this.#begun += count;
    if (count === 1) this.#swapSides();

    const counted: { first: number; white: number }[] = [];
    for (const [index, side] of sides.entries()) {
      const players =
        side === 'white' ? { white: first, black: second } : { white: second, black: first };
      const played = await playGame(players, plan, opening);
      if (this.hooks.signal?.aborted) return;
      const isNew = this.#isNew(played);
      if (isNew) {
        counted.push({ first: pointsOf(side, played), white: pointsOf('white', played) });
        standing.addGame(pointsOf(side, played), played);
      }
      if (index === count - 1 && counted.length > 0)
        standing.addPair(
          meanOf(counted.map(({ first }) => first)),
          meanOf(counted.map(({ white }) => white)),
        );
      if (!isNew) continue;
      played.game.tags.set('Round', `${round}.${index + 1}`);
      this.hooks.onGame?.(played, standing);
    }
    if (counted.length < count && count === 2) this.#swapSides();
  }

  /** Where an opening counts once, the first player must not always be the one with White. */
  #swapSides(): void {
    this.#firstSide = opposite(this.#firstSide);
  }

  /** A forfeit or a flag is a player's own failure, whatever moves came before it. */
  #isNew({ game, reason }: PlayedGame): boolean {
    const moves = game
      .history()
      .map(({ uci }) => uci)
      .join();
    const isNew = reason === 'forfeit' || reason === 'timeout' || !this.#seen.has(moves);
    this.#seen.add(moves);
    this.#repeatsInARow = isNew ? 0 : this.#repeatsInARow + 1;
    if (!isNew) {
      this.#begun--;
      this.standing.repeats++;
    }
    return isNew;
  }
}

/**
 * A game that repeats an earlier one is not counted, and another is played in its place.
 * `createPlayers` is called once for each game that runs at a time.
 */
export async function playMatch(
  createPlayers: () => readonly [Player, Player],
  plan: MatchPlan,
  hooks: MatchHooks = {},
): Promise<Standing> {
  const match = new Match(plan, hooks);
  const runTable = async (): Promise<void> => {
    const players = createPlayers();
    const close = (): void => {
      for (const player of players) player.close();
    };
    hooks.signal?.addEventListener('abort', close);
    try {
      while (match.wantsMore) await match.playRound(players);
    } finally {
      hooks.signal?.removeEventListener('abort', close);
      close();
    }
  };

  await Promise.all(Array.from({ length: Math.min(plan.concurrency, plan.pairs) }, runTable));
  return match.standing;
}
