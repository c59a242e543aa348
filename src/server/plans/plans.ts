import { type Plan, planRequestSchema } from '../../protocol/club/messages.ts';
import type { Seat } from '../../protocol/events.ts';
import { type Line, linesAfter } from '../../protocol/plan.ts';
import { sideOfSeat, turnOf } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MINUTE_MS } from '../../protocol/terms.ts';
import { holdOpenAccount } from '../accounts/directory.ts';
import type { Games } from '../games/games.ts';
import { seatOf } from '../games/new-game.ts';
import { storedGames } from '../games/stored.ts';
import type { Holding } from '../platform/holding.ts';
import { randomId } from '../platform/ids.ts';
import type { Platform } from '../platform/platform.ts';
import type { Principal } from '../platform/principal.ts';
import type { Tables } from '../platform/storage/schema.ts';
import { handle, type Subject, type TopicReaders } from '../platform/subject.ts';
import { publishTopic } from '../platform/topics.ts';
import { checkLines } from './check.ts';

type Row = Tables['plans'];

const NO_PLAN: Plan = { ply: 0, lines: [] };

export const plansHolding: Holding = {
  async exported(db, key) {
    const rows = await db.selectFrom('plans').selectAll().where('player_key', '=', key).execute();
    return {
      plans: rows.map(({ game_id, ply, lines }) => ({
        gameId: game_id,
        ply,
        lines: JSON.parse(lines),
      })),
    };
  },
  async deleted(_storage, transaction, key) {
    await transaction.deleteFrom('plans').where('player_key', '=', key).execute();
  },
};

/**
 * Conditional moves. A stored plan never changes: what is left of it follows from the game's log,
 * so any instance may play its next move at any time, and the log lets that count once.
 */
export class Plans implements Subject {
  readonly requests = [
    handle(planRequestSchema, async ({ gameId, lines, seen }, { principal }) => {
      await this.#replace(gameId, principal, lines, seen);
      return undefined;
    }),
  ];
  /** A topic for each seat: even being shown nothing anew would tell the opponent of a plan. */
  readonly topics: TopicReaders = {
    plan: (id, principal) => this.#read(id, principal),
  };
  readonly #underWay = new Set<Promise<unknown>>();
  #sweptAt = Number.NEGATIVE_INFINITY;
  #closed = false;

  constructor(
    private readonly platform: Platform,
    private readonly games: Games,
  ) {
    games.onEvents(async (transaction, stored) => {
      for (const { summary } of stored.map(({ head }) => head))
        if (summary.timing.kind !== 'clock')
          platform.storage.afterCommit(transaction, () => this.#wake(summary.id));
    });
  }

  /** For moves that an instance stored just before it died. */
  async tick(): Promise<void> {
    if (performance.now() - this.#sweptAt < MINUTE_MS) return;
    this.#sweptAt = performance.now();
    const rows = await this.platform.storage.db
      .selectFrom('plans')
      .select(['game_id', 'seq'])
      .execute();
    const seqs = await storedGames(this.platform.storage.db).lastSeqs(
      rows.map(({ game_id }) => game_id),
    );
    for (const { game_id, seq } of rows) if (seqs.get(game_id) !== seq) await this.#follow(game_id);
  }

  async resync(): Promise<void> {
    this.#sweptAt = Number.NEGATIVE_INFINITY;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#underWay);
  }

  #wake(gameId: string): void {
    if (this.#closed) return;
    const task: Promise<unknown> = this.#follow(gameId)
      .catch(this.platform.report)
      .finally(() => this.#underWay.delete(task));
    this.#underWay.add(task);
  }

  async #follow(gameId: string): Promise<void> {
    const { storage } = this.platform;
    for (const row of await this.#plansIn(gameId)) {
      const { plan, seq } = await this.#remainderOf(row);
      if (plan.lines.length === 0)
        await storage.write((db) =>
          db
            .deleteFrom('plans')
            .where((is) => is.and({ game_id: gameId, id: row.id }))
            .execute(),
        );
      else if ((plan.ply - row.ply) % 2 === 1)
        await this.games.moveFor(row.player_key, gameId, plan.lines[0][0], seq).catch((error) => {
          // The game has moved on, and its new event brings us here again.
          if (!(error instanceof Refusal)) throw error;
        });
    }
  }

  #plansIn(gameId: string): Promise<Row[]> {
    return this.platform.storage.db
      .selectFrom('plans')
      .selectAll()
      .where('game_id', '=', gameId)
      .execute();
  }

  /** As of the game's last event. A takeback ends a plan. */
  async #remainderOf(row: Row): Promise<{ plan: Plan; seq: number }> {
    const events = await storedGames(this.platform.storage.db).eventsAfter(row.game_id, row.seq);
    const seq = row.seq + events.length;
    if (events.some((event) => event.type === 'took-back' || ('result' in event && event.result)))
      return { plan: NO_PLAN, seq };
    const played = events.flatMap((event) => (event.type === 'moved' ? event.uci : []));
    return {
      plan: { ply: row.ply + played.length, lines: linesAfter(JSON.parse(row.lines), played) },
      seq,
    };
  }

  async #holderOf(gameId: string, principal: Principal): Promise<{ seat: Seat; key: string }> {
    const head = await storedGames(this.platform.storage.db).head(gameId);
    if (!head) throw new Refusal('no-such-game');
    const seat = seatOf(head.keys, principal);
    const key = seat && head.keys[seat];
    if (!seat || !key) throw new Refusal('not-a-player');
    return { seat, key };
  }

  async #read(id: string, principal: Principal): Promise<Plan> {
    const [gameId] = id.split('/');
    const { seat, key } = await this.#holderOf(gameId, principal);
    if (id !== `${gameId}/${seat}`) throw new Refusal('not-yours');
    const row = (await this.#plansIn(gameId)).find(({ player_key }) => player_key === key);
    return row ? (await this.#remainderOf(row)).plan : NO_PLAN;
  }

  async #replace(
    gameId: string,
    principal: Principal,
    asked: readonly Line[],
    seen?: number,
  ): Promise<void> {
    const { seat, key } = await this.#holderOf(gameId, principal);
    const whose = { game_id: gameId, player_key: key };
    const plan = asked.length > 0 ? await this.#check(gameId, seat, asked, seen) : undefined;
    await this.platform.storage.write(async (transaction) => {
      await holdOpenAccount(this.platform.storage, transaction, key);
      if (!plan)
        await transaction
          .deleteFrom('plans')
          .where((is) => is.and(whose))
          .execute();
      else
        await transaction
          .insertInto('plans')
          .values({ ...whose, ...plan })
          .onConflict((conflict) => conflict.columns(['game_id', 'player_key']).doUpdateSet(plan))
          .execute();
      await publishTopic(this.platform.storage, transaction, `plan/${gameId}/${seat}`);
    });
    // The opponent may have moved meanwhile.
    this.#wake(gameId);
  }

  async #check(
    gameId: string,
    seat: Seat,
    asked: readonly Line[],
    seen = Number.POSITIVE_INFINITY,
  ): Promise<Omit<Row, 'game_id' | 'player_key'>> {
    const record = await storedGames(this.platform.storage.db).record(gameId);
    if (record?.status === 'over') throw new Refusal('game-over');
    if (record?.status !== 'playing') throw new Refusal('not-allowed');
    if (record.challenge.timing.kind === 'clock')
      throw new Refusal('not-allowed', 'a plan is for a game by days, or one without a clock');
    if (seen < record.positionSince.seq) throw new Refusal('outdated');
    if (sideOfSeat(record, seat) === turnOf(record))
      throw new Refusal('not-allowed', 'a plan is made on the opponent’s turn');
    const lines = JSON.stringify(checkLines(record, asked));
    return { id: randomId(), seq: record.seq, ply: record.moves.length, lines };
  }
}
