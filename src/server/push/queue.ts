import type { Seat } from '../../protocol/events.ts';
import { seatOfSide } from '../../protocol/record.ts';
import type { GameHead } from '../games/store/heads.ts';
import type { StoredEvent } from '../games/store/log-writer.ts';
import { randomId } from '../platform/ids.ts';
import { chunksOf } from '../platform/storage/chunks.ts';
import type { Db, Tables } from '../platform/storage/schema.ts';
import { type NewsKind, newsOf, warningMs } from './news.ts';

export type Queued = Tables['push_queue'];
type Recipient = Pick<Queued, 'endpoint' | 'player_key'>;

const SEATS = ['creator', 'joiner'] as const;
/** Time for a conditional move to answer, and for the app to open a game that has just begun. */
const SETTLE_MS = 500;

function entry(
  to: Recipient,
  { summary }: GameHead,
  seat: Seat,
  kind: NewsKind,
  due: number,
): Queued {
  const { endpoint, player_key } = to;
  const about = { game_id: summary.id, seat, kind };
  return { id: randomId(), endpoint, player_key, ...about, due: Math.ceil(due), tries: 0 };
}

/** For whoever is to move. A stored deadline may be early, so the time is checked before sending. */
function warningOf(to: Recipient, head: GameHead): Queued | undefined {
  const { summary, keys, deadline } = head;
  const seat = seatOfSide(summary, summary.turn);
  if (summary.status !== 'playing' || deadline === undefined || keys[seat] !== to.player_key)
    return undefined;
  return entry(to, head, seat, 'hurry', deadline - warningMs(summary.timing));
}

async function insert(transaction: Db, entries: readonly Queued[]): Promise<void> {
  for (const chunk of chunksOf(entries))
    await transaction.insertInto('push_queue').values(chunk).execute();
}

/** Queues what the events are to their players. Where none has subscribed, it only reads. */
export async function queueNews(transaction: Db, stored: readonly StoredEvent[]): Promise<void> {
  const keys = stored.flatMap(({ head }) => SEATS.flatMap((seat) => head.keys[seat] ?? []));
  const recipients = await transaction
    .selectFrom('push_subscriptions')
    .select(['endpoint', 'player_key'])
    .where('player_key', 'in', keys)
    .execute();
  if (recipients.length === 0) return;
  const outdated: string[] = [];
  const entries: Queued[] = [];
  const waiting = await transaction
    .selectFrom('push_queue')
    .select(['id', 'game_id', 'seat', 'kind'])
    .where(
      'game_id',
      'in',
      stored.map(({ head }) => head.summary.id),
    )
    .execute();
  for (const { head, event } of stored)
    for (const seat of SEATS) {
      const news = newsOf({ head, event }, seat);
      if (!news) continue;
      const isOffer = event.type === 'offered';
      for (const old of waiting)
        if (
          old.game_id === head.summary.id &&
          old.seat === seat &&
          !(isOffer && old.kind === 'hurry')
        )
          outdated.push(old.id);
      for (const to of recipients.filter(({ player_key }) => player_key === head.keys[seat])) {
        if (news !== 'none') entries.push(entry(to, head, seat, news, event.at + SETTLE_MS));
        const warning = isOffer ? undefined : warningOf(to, head);
        if (warning && warning.due > event.at) entries.push(warning);
      }
    }
  for (const ids of chunksOf(outdated))
    await transaction.deleteFrom('push_queue').where('id', 'in', ids).execute();
  await insert(transaction, entries);
}

/** A new subscriber is warned in the games that already wait for them, too. */
export function queueWarnings(
  transaction: Db,
  to: Recipient,
  heads: readonly GameHead[],
): Promise<void> {
  return insert(
    transaction,
    heads.flatMap((head) => warningOf(to, head) ?? []),
  );
}
