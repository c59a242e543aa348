import { type Plan, planRequestSchema } from '../../protocol/club/messages.ts';
import type { Seat } from '../../protocol/events.ts';
import { linesAfter } from '../../protocol/plan.ts';
import { ignoreRefusal, Refusal } from '../../protocol/refusal.ts';
import { MINUTE_MS } from '../../protocol/terms.ts';
import { holdOpenAccount } from '../accounts/index.ts';
import { type Games, seatOf, storedGames } from '../games/index.ts';
import {
  Background,
  type Db,
  every,
  type Holding,
  handle,
  type Platform,
  type Principal,
  randomId,
  type Storage,
  type Subject,
  type Tables,
} from '../platform/index.ts';
import { checkPlan, type PlanRequest } from './check.ts';

export { migrations } from './tables.ts';

type Row = Tables['plans'];

const NO_PLAN: Plan = { ply: 0, lines: [] };

export const holding: Holding = {
  async exported(db, key) {
    const rows = await db.all('plans', { player_key: key });
    return {
      plans: rows.map(({ game_id, ply, lines }) => ({
        gameId: game_id,
        ply,
        lines: JSON.parse(lines),
      })),
    };
  },
  deleted: (transaction, key) => transaction.delete('plans', { player_key: key }),
};

/** As of the game's last event. A takeback ends a plan. */
async function remainderOf(db: Db, row: Row): Promise<{ plan: Plan; seq: number }> {
  const events = await storedGames(db).eventsAfter(row.game_id, row.seq);
  const seq = row.seq + events.length;
  if (events.some((event) => event.type === 'took-back' || ('result' in event && event.result)))
    return { plan: NO_PLAN, seq };
  const played = events.flatMap((event) => (event.type === 'moved' ? event.uci : []));
  const lines = linesAfter(JSON.parse(row.lines), played);
  return { plan: { ply: row.ply + played.length, lines }, seq };
}

async function holderOf(
  db: Db,
  gameId: string,
  by: Principal,
): Promise<{ seat: Seat; key: string }> {
  const { keys } = await storedGames(db).knownHead(gameId);
  const seat = seatOf(keys, by);
  if (!seat) throw new Refusal('not-a-player');
  return { seat, key: keys[seat] as string };
}

/** A topic for each seat: even being shown nothing anew would tell the opponent of a plan. */
async function readPlan(db: Db, id: string, principal: Principal): Promise<Plan> {
  const [gameId] = id.split('/');
  const { seat, key } = await holderOf(db, gameId, principal);
  if (id !== `${gameId}/${seat}`) throw new Refusal('not-yours');
  const row = await db.one('plans', { game_id: gameId, player_key: key });
  return row ? (await remainderOf(db, row)).plan : NO_PLAN;
}

async function replacePlan(storage: Storage, asked: PlanRequest, by: Principal): Promise<void> {
  const { gameId } = asked;
  const { seat, key } = await holderOf(storage.db, gameId, by);
  const whose = { game_id: gameId, player_key: key };
  const record = asked.lines.length > 0 && (await storedGames(storage.db).knownRecord(gameId));
  const plan = record && {
    id: randomId(),
    seq: record.seq,
    ply: record.moves.length,
    lines: JSON.stringify(checkPlan(record, seat, asked)),
  };
  await storage.write(async (transaction) => {
    await holdOpenAccount(transaction, key);
    if (plan) await transaction.upsert('plans', ['game_id', 'player_key'], { ...whose, ...plan });
    else await transaction.delete('plans', whose);
    await transaction.publish(`plan/${gameId}/${seat}`);
  });
}

/**
 * Conditional moves. A stored plan never changes: what is left of it follows from the game's log,
 * so any instance may play its next move at any time, and the log lets that count once.
 */
export function open({ storage, report }: Platform, games: Games): Subject {
  const { db } = storage;
  const background = new Background(report);
  let isClosed = false;

  async function follow(game_id: string): Promise<void> {
    for (const row of await db.all('plans', { game_id })) {
      const { plan, seq } = await remainderOf(db, row);
      if (plan.lines.length === 0)
        await storage.write((transaction) => transaction.delete('plans', { game_id, id: row.id }));
      // It is refused if the game has moved on, whose new event brings us here again.
      else if ((plan.ply - row.ply) % 2 === 1)
        await games.moveFor(row.player_key, game_id, plan.lines[0][0], seq).catch(ignoreRefusal);
    }
  }

  function wake(gameId: string): void {
    if (!isClosed) background.add(follow(gameId));
  }

  /** For moves that an instance stored just before it died. */
  async function sweep(): Promise<void> {
    const rows = await db.selectFrom('plans').select(['game_id', 'seq']).execute();
    const seqs = await storedGames(db).lastSeqs(rows.map(({ game_id }) => game_id));
    for (const { game_id, seq } of rows) if (seqs.get(game_id) !== seq) await follow(game_id);
  }

  games.onEvents(async (transaction, stored) => {
    for (const { summary } of stored.map(({ head }) => head))
      if (summary.timing.kind !== 'clock') transaction.afterCommit(() => wake(summary.id));
  });

  return {
    requests: [
      handle(planRequestSchema, async (request, { principal }) => {
        await replacePlan(storage, request, principal);
        // The opponent may have moved meanwhile.
        wake(request.gameId);
      }),
    ],
    topics: { plan: (id, principal) => readPlan(db, id, principal) },
    start: async () => background.add(sweep()),
    tick: every(MINUTE_MS, sweep),
    resync: sweep,
    close() {
      isClosed = true;
      return background.settled();
    },
  };
}
