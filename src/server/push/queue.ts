import { SEATS, type Seat } from '../../protocol/events.ts';
import { seatOfSide } from '../../protocol/record.ts';
import type { GameHead, StoredEvent } from '../games/index.ts';
import { chunksOf, randomId, type Tables, type Transaction } from '../platform/index.ts';
import { type NewsKind, newsOf, warningMs } from './news.ts';

export type Queued = Tables['push_queue'];
type Recipient = Pick<Queued, 'endpoint' | 'player_key'>;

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
export function warningOf(to: Recipient, head: GameHead): Queued | undefined {
  const { summary, keys, deadline } = head;
  const seat = seatOfSide(summary, summary.turn);
  if (summary.status !== 'playing' || deadline === undefined || keys[seat] !== to.player_key)
    return undefined;
  return entry(to, head, seat, 'hurry', deadline - warningMs(summary.timing));
}

/** Queues what the events are to their players. Where none has subscribed, it only reads. */
export async function queueNews(
  transaction: Transaction,
  stored: readonly StoredEvent[],
): Promise<void> {
  const keys = stored.flatMap(({ head }) => SEATS.flatMap((seat) => head.keys[seat] ?? []));
  const recipients = await transaction.all('push_subscriptions', { player_key: keys });
  if (recipients.length === 0) return;
  const outdated: string[] = [];
  const entries: Queued[] = [];
  const game_id = stored.map(({ head }) => head.summary.id);
  const waiting = await transaction.all('push_queue', { game_id });
  for (const { head, event } of stored)
    for (const seat of SEATS) {
      const news = newsOf({ head, event }, seat);
      if (!news) continue;
      const isOffer = event.type === 'offered';
      const own = waiting.filter((old) => old.game_id === head.summary.id && old.seat === seat);
      for (const { id, kind } of own) if (!isOffer || kind !== 'hurry') outdated.push(id);
      for (const to of recipients.filter(({ player_key }) => player_key === head.keys[seat])) {
        if (news !== 'none') entries.push(entry(to, head, seat, news, event.at + SETTLE_MS));
        const warning = isOffer ? undefined : warningOf(to, head);
        if (warning && warning.due > event.at) entries.push(warning);
      }
    }
  for (const id of chunksOf(outdated)) await transaction.delete('push_queue', { id });
  await transaction.insert('push_queue', entries);
}
