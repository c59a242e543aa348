import type { AnswerOf } from '../../protocol/api.ts';
import type { Rating, VariantRating } from '../../protocol/club/ratings.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { GAME_ID_PATTERN } from '../../protocol/terms.ts';
import type { VariantId } from '../../rules/variant.ts';
import { openAccountNamed } from '../accounts/directory.ts';
import type { Games } from '../games/games.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import type { Db, Tables } from '../platform/storage/schema.ts';
import type { Subject, TopicReaders } from '../platform/subject.ts';
import { publishTopic } from '../platform/topics.ts';
import { giveWay } from '../platform/turns.ts';
import { afterPause, isEstablishedAt, PROVISIONAL_ABOVE } from './glicko.ts';
import { rateGame, ratingChangesIn, ratingOf } from './ledger.ts';

const LADDER_LENGTH = 200;
const HISTORY_LENGTH = 500;

function shown(row: Tables['ratings']): Rating {
  const { rating, deviation } = afterPause(row, Date.now() - row.wall);
  return {
    rating: Math.round(rating),
    deviation: Math.round(deviation),
    provisional: deviation > PROVISIONAL_ABOVE,
    games: row.games,
  };
}

/** By player. */
export async function ratingsIn(db: Db, variant: VariantId): Promise<Map<string, Rating>> {
  const rows = await db.selectFrom('ratings').selectAll().where('variant', '=', variant).execute();
  return new Map(rows.map((row) => [row.player_key, shown(row)]));
}

/** Rates games as they end, and shows the ladder and profiles. */
export class Ratings implements Subject {
  readonly routes: Routes = {
    'GET ladder/:variant': ({ variant }) => this.#ladder(variant),
    'GET players/:name': ({ name }) => this.#profile(name),
  };
  readonly topics: TopicReaders = {
    'rating-changes': async (gameId) => {
      if (!GAME_ID_PATTERN.test(gameId)) throw new Refusal('no-such-game');
      return (await ratingChangesIn(this.#db, [gameId])).get(gameId) ?? {};
    },
  };
  readonly #db: Db;

  constructor(platform: Platform, games: Games) {
    this.#db = platform.storage.db;
    games.onFinished(async (transaction, game) => {
      await rateGame(transaction, game);
      const { id, rated } = game.summary;
      if (rated) await publishTopic(platform.storage, transaction, `rating-changes/${id}`);
    });
    games.addGate(async ({ player, challenge: { rated, fen, variant } }) => {
      // A rated game under a rule file is refused where its rules are read.
      if (!rated || typeof variant !== 'string') return undefined;
      if (fen !== undefined) throw new Refusal('rated-from-position');
      return { player: { ...player, rating: await ratingOf(this.#db, player.key, variant) } };
    });
  }

  /** Established ratings come first: one lucky game must not put a newcomer on top. */
  async #ladder(variant: VariantId): Promise<AnswerOf<'GET ladder/:variant'>> {
    await giveWay();
    const best = this.#db
      .selectFrom('ratings')
      .innerJoin('accounts', 'accounts.key', 'ratings.player_key')
      .selectAll('ratings')
      .select(['name', 'bot'])
      .where('variant', '=', variant)
      .where('status', '=', 'open')
      .orderBy('rating', 'desc');
    const isEstablished = isEstablishedAt(Date.now());
    const established = await best.where(isEstablished).limit(LADDER_LENGTH).execute();
    const others = best
      .where((is) => is.not(isEstablished))
      .limit(LADDER_LENGTH - established.length);
    return [...established, ...(await others.execute())].map((row) => ({
      name: row.name,
      bot: row.bot === 1,
      ...shown(row),
    }));
  }

  async #profile(asked: string): Promise<AnswerOf<'GET players/:name'>> {
    const db = this.#db;
    const { key, name, bot, created_wall } = await openAccountNamed(db, asked);
    const own = db.selectFrom('ratings').selectAll().where('player_key', '=', key);
    const ratings: VariantRating[] = [];
    for (const row of await own.orderBy('games', 'desc').execute()) {
      const changes = await db
        .selectFrom('rating_changes')
        .select(['wall', 'new_rating'])
        .where('player_key', '=', key)
        .where('variant', '=', row.variant)
        .where('number', '>', row.games - HISTORY_LENGTH)
        .orderBy('number')
        .execute();
      const history = changes.map((at) => ({ date: at.wall, rating: Math.round(at.new_rating) }));
      ratings.push({ variant: row.variant, ...shown(row), history });
    }
    return { name, bot: bot === 1, date: created_wall, ratings };
  }
}
