import type { AnswerOf } from '../../protocol/api.ts';
import type { Rating, VariantRating } from '../../protocol/club/ratings.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { VariantId } from '../../rules/variant.ts';
import { openAccountNamed, openAccounts } from '../accounts/index.ts';
import type { Games } from '../games/index.ts';
import { type Db, giveWay, type Platform, type Subject, type Tables } from '../platform/index.ts';
import { afterPause, PROVISIONAL_ABOVE } from './glicko.ts';
import { rateGame, ratingChangesIn, ratingOf } from './ledger.ts';

export { holding, ratingChangesIn, ratingOf } from './ledger.ts';
export { refundVictims } from './refund.ts';
export { migrations } from './tables.ts';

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
  const rows = await db.all('ratings', { variant });
  return new Map(rows.map((row) => [row.player_key, shown(row)]));
}

/** Established ratings come first: one lucky game must not put a newcomer on top. */
async function ladderOf(db: Db, variant: VariantId): Promise<AnswerOf<'GET ladder/:variant'>> {
  const all = db.selectFrom('ratings').selectAll().where('variant', '=', variant);
  const best = all.orderBy('rating', 'desc').orderBy('player_key').limit(LADDER_LENGTH);
  const found = new Map<string, Rating & { name: string; bot: boolean }>();
  for (let offset = 0, established = 0; established < LADDER_LENGTH; offset += LADDER_LENGTH) {
    await giveWay();
    const rows = await best.offset(offset).execute();
    if (rows.length === 0) break;
    const keys = rows.map((row) => row.player_key);
    const accounts = new Map((await openAccounts(db, keys)).map((each) => [each.key, each]));
    for (const row of rows) {
      const [account, rating] = [accounts.get(row.player_key), shown(row)];
      if (account)
        found.set(account.key, { name: account.name, bot: account.bot === 1, ...rating });
      if (account && !rating.provisional) established++;
    }
  }
  const ladder = [...found.values()].sort((a, b) => Number(a.provisional) - Number(b.provisional));
  return ladder.slice(0, LADDER_LENGTH);
}

async function profileOf(db: Db, asked: string): Promise<AnswerOf<'GET players/:name'>> {
  const { key, name, bot, created_wall } = await openAccountNamed(db, asked);
  const ratings: VariantRating[] = [];
  for (const row of (await db.all('ratings', { player_key: key }, 'games')).reverse()) {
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

/** Rates games as they end, and shows the ladder and profiles. */
export function open({ storage: { db } }: Platform, games: Games): Subject {
  games.onFinished(async (transaction, game) => {
    await rateGame(transaction, game);
    if (game.summary.rated) await transaction.publish(`rating-changes/${game.summary.id}`);
  });
  games.addGate(async ({ player, challenge: { rated, fen, variant } }) => {
    // A rated game under a rule file is refused where its rules are read.
    if (!rated || typeof variant !== 'string') return undefined;
    if (fen !== undefined) throw new Refusal('rated-from-position');
    return { player: { ...player, rating: await ratingOf(db, player.key, variant) } };
  });
  return {
    routes: {
      'GET ladder/:variant': ({ variant }) => ladderOf(db, variant),
      'GET players/:name': ({ name }) => profileOf(db, name),
    },
    topics: { 'rating-changes': async (id) => (await ratingChangesIn(db, [id])).get(id) ?? {} },
  };
}
