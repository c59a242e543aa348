import type { Challenge } from '../../protocol/events.ts';
import type { GameRequest } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { allowsAids } from '../../protocol/rights.ts';
import type { GameSummary } from '../../protocol/summary.ts';
import type { Client, Db, Transaction } from '../platform/index.ts';
import type { Hub } from './hub.ts';
import { seatOf } from './new-game.ts';
import type { GameHead } from './store/heads.ts';
import { LogReader } from './store/log-reader.ts';

type PairRequest = Extract<GameRequest, { type: 'pair' }>;

/** A matching challenge has appeared since the list was read. */
class Overtaken extends Error {}

function matches(open: GameSummary, { variant, days, rated = false }: PairRequest): boolean {
  const { timing, side, customStart, invitee, badges } = open;
  const isPlain = side === 'random' && !customStart && !invitee && !badges?.creator?.bot;
  const hasTerms = timing.kind === 'days' && timing.days === days && open.variant === variant;
  return isPlain && hasTerms && (open.rated ?? false) === rated && allowsAids(open) === !rated;
}

/**
 * Accepts the oldest listed challenge on these terms, or else leaves one for the next who asks.
 * Returns the game, which is the same one for as long as nobody has come.
 */
export async function pair(hub: Hub, request: PairRequest, client: Client): Promise<string> {
  const { variant, days, rated, name } = request;
  const { storage } = hub.platform;
  const timing = { kind: 'days', days } as const;
  const challenge: Challenge = { variant, timing, rated, side: 'random', listed: true };
  const passedOver = new Set<string>();
  const find = async (db: Db): Promise<GameHead | undefined> =>
    (await new LogReader(db).challenges()).find(
      ({ summary }) => matches(summary, request) && !passedOver.has(summary.id),
    );
  // Two who ask at once, on any instances, must not both wait.
  const stillNone = async (transaction: Transaction): Promise<void> => {
    await transaction.lock('pairing');
    if (await find(transaction)) throw new Overtaken();
  };

  for (;;) {
    const open = await find(storage.db);
    try {
      if (!open) return await hub.create(challenge, name, client, stillNone);
      const { id, seq } = open.summary;
      if (!seatOf(open.keys, client.principal))
        await hub.room(id).act(client, { kind: 'join', name }, seq);
      return id;
    } catch (error) {
      // If it is the asker who may not play, creating a challenge will say so.
      if (open && error instanceof Refusal) passedOver.add(open.summary.id);
      else if (!(error instanceof Overtaken)) throw error;
    }
  }
}
